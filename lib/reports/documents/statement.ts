import type { Allocation } from "@/lib/fees/allocation";
import { BAND_LABELS, type Bands, confidentialAccount } from "@/lib/fees/disclosure";
import { formatDollars } from "@/lib/fees/money";
import type { ProtocolFirm } from "@/lib/fees/protocol";
import type { MatterRecord } from "@/lib/fees/record/record";
import { type CaseFile, courtDocument, timeIn } from "../case-file";
import {
  type Block,
  type Cell,
  facts,
  figureColumn,
  heading,
  paragraph,
  type Report,
  table,
  textColumn,
} from "../model";
import {
  ACCOUNT_COLUMNS,
  accountCells,
  type GivenRating,
  givenRatings,
} from "../tables/rating-tables";
import { describeAdjustment } from "../wording";

/** A confidential statement draws its bands from the first proposal's fit, and never afresh. */
export type StatementView =
  { level: "full" } | { level: "confidential"; first: Pick<Allocation, "firms" | "ratings"> };

export function firmStatement(file: CaseFile, firm: ProtocolFirm, view: StatementView): Report {
  const { record } = file;
  const ratings = givenRatings(file);
  const given = ratings.filter(({ rater }) => rater === firm.name);
  const received = ratings.filter(({ rated }) => rated === firm.name);
  const isOpenedByOrder = view.level === "full" && !file.isOpen;
  const receipt = record.ballots.find(({ raterId }) => raterId === firm.id)?.receipt;
  return courtDocument(record.matter, {
    title: `Statement for ${firm.name}`,
    legend: isOpenedByOrder ? "Subject to a protective order" : "For the firm named",
    blocks: [
      ...awardBlocks(record, firm.name),
      ...(view.level === "full"
        ? fullAccount(record, received, given)
        : bandedAccount(record, firm.name, given, view.first)),
      heading("Checking this statement"),
      facts([
        ["Your ballot's receipt", receipt ?? "You handed in no ballot."],
        ["Fingerprint of the record", record.fingerprint],
      ]),
    ],
  });
}

function awardBlocks(record: MatterRecord, name: string): Block[] {
  const isFirm = (item: { name: string }): boolean => item.name === name;
  const line = record.awards.lines.find(isFirm)!;
  const { adjustment } = record.ledger.firms.find(isFirm)!;
  const finding = record.findings.find(isFirm);
  const { objectionsCloseAt } = record.proposals[record.proposals.length - 1];
  const ifAny = (cents: number): string | false => cents > 0 && formatDollars(cents);
  const award = formatDollars(line.awardCents);
  return [
    paragraph(
      record.final
        ? `Your firm's award is ${award}. It became final on ${timeIn(record, record.final.at)}.`
        : `The special master proposes an award to your firm of ${award}. You may object until ${timeIn(record, objectionsCloseAt)}.`,
    ),
    facts([
      ["Formula's figure", line.formulaCents === null ? "None" : formatDollars(line.formulaCents)],
      [
        "Adjustment",
        adjustment && `${describeAdjustment(adjustment)}. Reason: ${adjustment.reason}`,
      ],
      ["Award", award],
      ["Approved expenses", ifAny(line.expensesCents)],
      ["Capital repaid", ifAny(line.capitalCents)],
      ["Paid earlier", ifAny(line.paidCents)],
      ["Overpaid", ifAny(line.overpaidCents)],
      ["Balance due", formatDollars(line.balanceCents)],
      ...record.distributions.map(({ number, parts }): [string, string] => [
        `Later distribution ${number}`,
        formatDollars(parts.find(isFirm)!.cents),
      ]),
    ]),
    ...(finding ? [paragraph(finding.text, "The special master's findings.")] : []),
  ];
}

function fullAccount(record: MatterRecord, received: GivenRating[], given: GivenRating[]): Block[] {
  const account = (who: "rater" | "rated", ratings: GivenRating[]): Block =>
    table({
      columns: [
        textColumn(who === "rater" ? "Rater" : "Firm rated", 4),
        ...ACCOUNT_COLUMNS,
        textColumn("How it counted", 5),
      ],
      rows: ratings.map((rating) => [
        rating[who],
        ...accountCells(record, rating),
        rating.treatment + (rating.ratersReason ? `\nRater's reason: ${rating.ratersReason}` : ""),
      ]),
    });
  return [
    heading("Ratings that your firm received"),
    paragraph(
      "Each score is on its rater's own scale. The implied share is what the score says that the firm's share should be, given the rest of that ballot. The effect is the formula's figure with the rating, less the figure without it.",
    ),
    received.length > 0 ? account("rater", received) : paragraph("Nobody rated your firm."),
    heading("Ratings that your firm gave"),
    ...(given.length > 0
      ? [paragraph("Each effect here is on the firm that you rated."), account("rated", given)]
      : [paragraph("Your firm gave no ratings.")]),
  ];
}

function bandedAccount(
  record: MatterRecord,
  name: string,
  ownBallot: GivenRating[],
  first: Pick<Allocation, "firms" | "ratings">,
): Block[] {
  const onRoster = ownBallot.filter(({ rated }) =>
    record.protocol.firms.some((firm) => firm.name === rated),
  );
  const { given, received } = confidentialAccount(name, onRoster, record.formula, first);
  const percent = (fraction: number | null): Cell =>
    fraction === null ? null : { fraction, digits: 2 };
  const bands = Object.keys(BAND_LABELS) as (keyof Bands)[];
  return [
    heading("Ratings that your firm received"),
    ...(received
      ? [
          paragraph(
            "Ballots are confidential, so these are counts only. They date from the first proposal, and are not reissued after a revision.",
          ),
          table({
            columns: [textColumn("Where the rater put your firm"), figureColumn("Raters")],
            rows: bands.map((band) => [BAND_LABELS[band], { number: received[band] }]),
          }),
        ]
      : [
          paragraph(
            "Ballots are confidential, and for your firm even counts could point to a rater.",
          ),
        ]),
    heading("Ratings that your firm gave"),
    ...(given.length > 0
      ? [
          paragraph("Each of your ratings stands beside the share that the formula gave the firm."),
          table({
            columns: [
              textColumn("Firm rated"),
              ...["Score", "Part of your ballot", "Share by the formula"].map(figureColumn),
            ],
            rows: given.map(({ rated, score, ballotShare, awardShare }) => [
              rated,
              { number: score },
              percent(ballotShare),
              percent(awardShare),
            ]),
          }),
        ]
      : [paragraph("Your firm gave no ratings.")]),
  ];
}
