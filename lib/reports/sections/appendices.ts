import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars } from "@/lib/fees/money";
import type { MatterRecord } from "@/lib/fees/record/record";
import { type CaseFile, type Edition } from "../case-file";
import {
  type Block,
  facts,
  figureColumn,
  heading,
  note,
  paragraph,
  table,
  textColumn,
} from "../model";
import { dollars } from "../tables/money-tables";
import { formatNumber } from "../text";

export function technicalAppendix({ record, notices }: CaseFile, edition: Edition): Block[] {
  const { protocol, formula, awards } = record;
  const { sound, warnings, chains, draws, maxRhat, minBulkEss, minTailEss, divergences } =
    formula.diagnostics;
  const figure = (value: number | undefined, digits: number = 0): string | undefined =>
    value === undefined ? undefined : formatNumber(value, digits);
  const errors = formula.firms.flatMap(({ simulationError }) => simulationError ?? []);
  const largestError =
    errors.length > 0 && formatDollars(Math.max(...errors) * awards.formulaCents);
  // Both may name raters.
  const remarks = edition === "full" ? [...warnings, ...notices.map(({ message }) => message)] : [];

  return [
    heading("Appendix A. Technical particulars", true),
    paragraph(
      "The record is one file that holds the protocol, the ballots, the ledger, the awards and the audit log. Anyone whom the Court allows to have it can run the command “meruit verify” on it, which recomputes the allocation and compares every cent. The fingerprint below identifies the record behind this report, and would change if anything in it did.",
    ),
    facts([
      ["Fingerprint of the record (SHA-256)", record.fingerprint],
      [
        "Method",
        `${METHOD_DESCRIPTIONS[protocol.method].title} (${protocol.method}), version ${record.methodVersion}`,
      ],
      ["Software", `Meruit ${record.release}`],
      [
        "Seed",
        `${record.seed}. It follows from the protocol and the ballots' receipts at the first close. Nobody chose it.`,
      ],
      ["Diagnostics", sound ? "The fit passed its checks." : "The fit did NOT pass its checks."],
      ["Chains", figure(chains)],
      ["Draws kept", figure(draws)],
      ["Largest R-hat", figure(maxRhat, 4)],
      ["Least bulk effective size", figure(minBulkEss)],
      ["Least tail effective size", figure(minTailEss)],
      ["Divergences", figure(divergences)],
      ["Largest simulation error", largestError || "None: the method draws no random numbers."],
    ]),
    ...remarks.map(note),
    // An interval's width tells how far a firm's raters disagreed.
    ...(edition === "withheld" ? [] : precisionBlocks(record)),
  ];
}

function precisionBlocks({ formula, awards }: MatterRecord): Block[] {
  if (!formula.firms.some(({ interval }) => interval)) return [];
  const inCents = (share: number | undefined): number | null =>
    share === undefined ? null : Math.round(share * awards.formulaCents);
  const formulaOf = new Map(awards.lines.map(({ name, formulaCents }) => [name, formulaCents]));
  const headings = ["Formula's figure", "Interval, low", "Interval, high", "Simulation error"];
  return [
    paragraph(
      "The 95% interval shows how closely the ballots settle each figure. The simulation error is the standard error left by random sampling: about how far another seed would move the figure.",
    ),
    table({
      columns: [textColumn("Firm"), ...headings.map(figureColumn)],
      rows: formula.firms
        .toSorted((first, second) => second.share - first.share)
        .map(({ name, interval, simulationError }) => [
          name,
          dollars(formulaOf.get(name) ?? null),
          ...[interval?.[0], interval?.[1], simulationError].map(inCents).map(dollars),
        ]),
    }),
  ];
}

/** In the order of the receipts themselves, which says nothing of whose they are. */
export function receiptsAppendix({ ballots }: MatterRecord): Block[] {
  const receipts = ballots.map(({ receipt }) => receipt).sort();
  return [
    heading("Appendix B. Receipts of the ballots"),
    paragraph(
      "Each rater was given a receipt for its ballot. A rater that finds its receipt here knows that its ballot is in the record, as it was handed in. A receipt reveals neither a score nor whose it is, nor whether a rating was later excluded.",
    ),
    table({ columns: [textColumn("Receipt")], rows: receipts.map((receipt) => [receipt]) }),
  ];
}
