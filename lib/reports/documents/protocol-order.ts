import { DISCLOSURE_DESCRIPTIONS } from "@/lib/fees/describe-protocol";
import { listNames } from "@/lib/fees/list-names";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars } from "@/lib/fees/money";
import type { Disclosure, Protocol } from "@/lib/fees/protocol";
import type { MatterRecord } from "@/lib/fees/record/record";
import { OBJECTION_DAYS } from "@/lib/fees/record/objection-period";
import { plural } from "@/lib/plural";
import { formatTime } from "@/lib/time";
import { courtDocument } from "../case-file";
import { heading, paragraph, type Report, table, textColumn } from "../model";
import { METHOD_SOURCE } from "../wording";

/** A draft matter may not have chosen its disclosure yet. What is still open is left in brackets. */
export interface OrderTerms {
  matter: MatterRecord["matter"];
  fundCents: number;
  protocol: Omit<Protocol, "disclosure"> & { disclosure: Disclosure | null };
}

type Term = [lead: string, text: string];

export function protocolOrder(terms: OrderTerms): Report {
  const { matter, protocol } = terms;
  return courtDocument(matter, {
    title: "[Proposed] order adopting a fee allocation protocol",
    blocks: [
      paragraph(
        `The Court has referred the allocation of attorneys' fees to ${matter.master || "[name]"}, as special master. See Fed. R. Civ. P. 23(h)(4), 53 and 54(d)(2)(D). So that the rules are settled before any rating is given, it is ORDERED:`,
      ),
      { kind: "numbered", items: [...ratingTerms(terms), ...decisionTerms(terms)] },
      { kind: "signature", name: "", office: "Judge" },
      heading("Schedule A. The firms", true),
      paragraph("Each of these firms has a claim on the fund, and may rate the others."),
      table({ columns: [textColumn("Firm")], rows: protocol.firms.map(({ name }) => [name]) }),
    ],
  });
}

function ratingTerms({ fundCents, protocol }: OrderTerms): Term[] {
  const { firms, neutrals, leastRatings, mostRatings, deadline, timeZone, disclosure } = protocol;
  const { title, description, gaming, limits, version } = METHOD_DESCRIPTIONS[protocol.method];
  const length = `at least ${leastRatings}${mostRatings === null ? "" : ` and at most ${mostRatings}`}`;
  const weighted = neutrals.map(({ name, weight }) => `${name} (${plural(weight, "ballot")})`);
  const levels = Object.entries(DISCLOSURE_DESCRIPTIONS).map(
    ([level, { promise }]) => `[It is ${level}. ${promise}]`,
  );
  return [
    [
      "The fund.",
      `The gross fund is ${formatDollars(fundCents)}. Approved expenses, capital contributions and any reserve are taken from it first. The rest shall be divided among the ${plural(firms.length, "firm")} in Schedule A, and earlier payments shall be netted off.`,
    ],
    [
      "Ballots.",
      `Each firm may rate the relative contribution of ${length} firms whose work it knows, on any scale. Only the ratios on a ballot count. A blank means that the rater does not know, and a zero that the firm contributed next to nothing. A firm ${protocol.selfRatings ? "may" : "may not"} rate itself. Each firm shall declare its affiliations and fee-sharing agreements, and affiliated firms may not rate each other.`,
    ],
    [
      "Deadline.",
      `Ballots are due by ${deadline ? formatTime(deadline, timeZone) : "[date and time]"}. Each rater shall certify its ballot, and shall be given a receipt. A firm that hands in no ballot is still rated and paid. Until rating closes, a submitted ballot is shown to nobody but its rater.`,
    ],
    ...(neutrals.length > 0
      ? [
          [
            "Neutral raters.",
            `These raters have no claim on the fund, and each is weighted as shown: ${listNames(weighted)}.`,
          ] satisfies Term,
        ]
      : []),
    [
      "Method.",
      `Shares shall be computed by the method “${title}” (${protocol.method}, version ${version}), described thus: “${description}” Any random numbers come from a seed that follows from this protocol and the receipts, so that nobody chooses it. ${METHOD_SOURCE}`,
    ],
    [
      "Known limits.",
      `The Court adopts the method knowing its limits. ${[gaming, ...limits].join(" ")} Ratings are opinions, and no method can tell a true one from a plausible false one. Whoever operates the server is able to read the ballots.`,
    ],
    [
      "Disclosure.",
      `${disclosure ? `It is ${disclosure}. ${DISCLOSURE_DESCRIPTIONS[disclosure].promise}` : `[Choose one.] ${levels.join(" ")}`}`,
    ],
  ];
}

function decisionTerms({ protocol }: OrderTerms): Term[] {
  return [
    [
      "Few raters.",
      "Where fewer than four raters have rated a firm, the special master shall add a neutral's ballot, fix that award outside the formula, or record why it may stand.",
    ],
    [
      "Exclusions and adjustments.",
      "The special master may exclude a rating or a ballot, and may fix or adjust an award, only for a reason given in writing. The other awards then rebalance in proportion, and the formula's figure shall be reported beside the final one.",
    ],
    [
      "Amendment.",
      "This protocol may be amended, or rating reopened, only for a written reason that every firm is shown. A ballot already submitted stays as it is.",
    ],
    [
      "Report and objections.",
      `The special master shall report every award, with a lodestar cross-check and the reasons for it. A firm may object within ${OBJECTION_DAYS} days of the proposal, unless another time is set. See Fed. R. Civ. P. 53(f)(2). The special master shall rule on each objection in writing. The formula informs the Court's decision and does not replace it.`,
    ],
    [
      "The record.",
      `The special master shall keep under seal a record from which every award can be recomputed${protocol.disclosure === "confidential" ? ", and which is not open to the firms without the Court's leave" : ""}. Its fingerprint and the ballots' receipts shall be made public.`,
    ],
  ];
}
