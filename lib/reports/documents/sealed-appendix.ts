import { listNames } from "@/lib/fees/list-names";
import type { MatterRecord } from "@/lib/fees/record/record";
import { nameFinder } from "@/lib/fees/record/recorded-input";
import {
  type CaseFile,
  courtDocument,
  SEALED,
  type SettledFinding,
  type SupersededRun,
  timeIn,
} from "../case-file";
import {
  type Block,
  type Cell,
  figureColumn,
  note,
  numberSections,
  paragraph,
  type Report,
  subheading,
  table,
  textColumn,
} from "../model";
import { exclusionDecisions } from "../sections/decisions";

export function sealedAppendix(
  { record }: CaseFile,
  findings: SettledFinding[],
  runs: SupersededRun[],
): Report {
  const orNone = (blocks: Block[]): Block[] => (blocks.length > 0 ? blocks : [paragraph("None.")]);
  return courtDocument(record.matter, {
    title: "Sealed appendix to the report and recommendation",
    legend: SEALED,
    blocks: [
      paragraph(`This appendix belongs to the record whose fingerprint is ${record.fingerprint}.`),
      ...numberSections([
        {
          title: "Findings of the collusion check",
          blocks: orNone(findings.flatMap(findingBlocks)),
        },
        { title: "Exclusions", blocks: orNone(exclusionBlocks(record)) },
        { title: "Affiliated firms", blocks: orNone(affiliationBlocks(record)) },
        { title: "Superseded runs", blocks: orNone(runs.flatMap((run) => runBlocks(record, run))) },
        { title: "Ballots", blocks: ballotBlocks(record) },
      ]),
    ],
  });
}

function findingBlocks({ title, sentence, outcome, reason, answers }: SettledFinding): Block[] {
  return [
    subheading(title),
    paragraph(`${sentence} A finding is a lead, not proof.`),
    ...answers.flatMap(({ rater, question, answer }) => [
      paragraph(question, `Put to ${rater}.`),
      paragraph(answer ?? "None was given.", "Answer."),
    ]),
    paragraph(reason, outcome === "dismissed" ? "Dismissed." : "Ratings were excluded."),
  ];
}

function exclusionBlocks(record: MatterRecord): Block[] {
  const nameOf = nameFinder(record);
  return exclusionDecisions(record).map(({ at, reason, excluded }, index) => {
    const what = excluded.map(({ raterId, ratedId }) =>
      ratedId === null
        ? `the whole ballot of ${nameOf(raterId)}`
        : `the rating that ${nameOf(raterId)} gave ${nameOf(ratedId)}`,
    );
    const text = `On ${timeIn(record, at)}: ${listNames(what)}. Reason: ${reason}`;
    return paragraph(text, `Exclusion ${index + 1}.`);
  });
}

function affiliationBlocks(record: MatterRecord): Block[] {
  const nameOf = nameFinder(record);
  return record.affiliations.map((pair) =>
    paragraph(`${listNames(pair.map(nameOf))}. Neither firm's rating of the other counts.`),
  );
}

function runBlocks(
  record: MatterRecord,
  { at, label, status, inputHash, firms }: SupersededRun,
): Block[] {
  const shares = firms.map(({ name, share }): Cell[] => [name, { fraction: share, digits: 4 }]);
  return [
    paragraph(
      `Started on ${timeIn(record, at)}; ${status}. Its input has the fingerprint ${inputHash}.`,
      `${label}.`,
    ),
    ...(shares.length > 0 ? [twoUp("Share", shares)] : []),
  ];
}

function ballotBlocks(record: MatterRecord): Block[] {
  const nameOf = nameFinder(record);
  return record.ballots.flatMap(({ raterId, source, submittedAt, receipt, ratings }) => {
    const how = source === "master" ? "Entered by the special master" : "Submitted by the rater";
    const cells = ratings.map(({ ratedId, score }): Cell[] => [nameOf(ratedId), { number: score }]);
    return [
      subheading(nameOf(raterId)),
      note(`${how} on ${timeIn(record, submittedAt)}.\nReceipt ${receipt}`),
      twoUp("Score", cells),
      ...ratings.flatMap(({ ratedId, reason }) =>
        reason ? [note(`On ${nameOf(ratedId)}: ${reason}`)] : [],
      ),
    ];
  });
}

/** Two firms to a row, which halves the pages of a large matter. */
function twoUp(heading: string, cells: Cell[][]): Block {
  const columns = [textColumn("Firm"), figureColumn(heading)];
  const half = Math.ceil(cells.length / 2);
  const rows = cells
    .slice(0, half)
    .map((left, row) => [...left, ...(cells[half + row] ?? ["", ""])]);
  return table({ columns: [...columns, ...columns], rows });
}
