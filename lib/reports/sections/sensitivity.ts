import { sumOf } from "@/lib/fees/ledger/ledger";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { divideCents } from "@/lib/fees/money";
import type { MatterRecord } from "@/lib/fees/record/record";
import type { CaseFile, Edition } from "../case-file";
import {
  type Block,
  figureColumn,
  note,
  paragraph,
  type Section,
  type Table,
  table,
  textColumn,
} from "../model";
import { dollars } from "../tables/money-tables";

/** What one method would give each firm in the formula, in the formula's order. */
interface Figures {
  title: string;
  cents: number[];
}

export function sensitivitySection(file: CaseFile, edition: Edition): Section {
  const { record, otherMethods } = file;
  const title = "Sensitivity to the method";
  if (edition === "withheld") {
    const text =
      "The awards under other methods are set out under seal. Each method weighs the same ballots differently, so together they would help to reveal individual ratings.";
    return { title, blocks: [paragraph(text)] };
  }
  if (otherMethods.length === 0) {
    const text = "No comparison with other methods had been completed when this copy was prepared.";
    return { title, blocks: [paragraph(text)] };
  }
  const [chosen, ...compared] = figuresByMethod(file);
  const blocks: Block[] = [
    paragraph(
      compared.length > 0
        ? "The protocol's method alone sets the awards. As a check, the same ballots were divided by other methods. All figures here are the formula's, before any adjustment. The first table shows how much would pass from some firms to others under each method, and the second the range for each firm."
        : "No other method gave a sound division of these ballots.",
    ),
  ];
  if (compared.length > 0) {
    blocks.push(table(movedTable(chosen, compared)), table(rangeTable(record, chosen, compared)));
  }
  const unused = otherMethods.flatMap((other) => {
    const name = METHOD_DESCRIPTIONS[other.method].title;
    if (other.status === "sound") return [];
    if (other.status !== "refused") return [`${name} did not pass its own checks.`];
    // A refusal may name raters.
    return [`${name} gave no result.${edition === "full" ? ` ${other.reason}` : ""}`];
  });
  if (unused.length > 0) blocks.push(note(unused.join("\n")));
  return { title, blocks };
}

/** The protocol's method comes first. One that gave no sound fit is left out. */
export function figuresByMethod({ record, otherMethods }: CaseFile): Figures[] {
  const { formula, awards, protocol } = record;
  const formulaCents = new Map(awards.lines.map((line) => [line.name, line.formulaCents ?? 0]));
  const sound = otherMethods.flatMap((other) => {
    if (other.status !== "sound") return [];
    const { firms, unallocated } = other.allocation;
    const shares = [...firms.map(({ share }) => share), unallocated?.share ?? 0];
    const cents = divideCents(awards.formulaCents, shares).slice(0, -1);
    return [{ title: METHOD_DESCRIPTIONS[other.method].title, cents }];
  });
  const cents = formula.firms.map(({ name }) => formulaCents.get(name)!);
  return [{ title: METHOD_DESCRIPTIONS[protocol.method].title, cents }, ...sound];
}

function movedTable(chosen: Figures, compared: Figures[]): Table {
  const whole = Math.max(1, sumOf(chosen.cents, Number));
  return {
    columns: [textColumn("Method"), ...["Would move", "Proportion"].map(figureColumn)],
    rows: compared.map(({ title, cents }) => {
      const losses = chosen.cents.map((award, firm) => Math.max(0, award - cents[firm]));
      const moved = sumOf(losses, Number);
      return [title, dollars(moved), { fraction: moved / whole, digits: 1 }];
    }),
  };
}

function rangeTable({ formula }: MatterRecord, chosen: Figures, compared: Figures[]): Table {
  const headings = [chosen.title, "Least by another", "Most by another"];
  return {
    columns: [textColumn("Firm"), ...headings.map(figureColumn)],
    rows: [...formula.firms.keys()]
      .sort((first, second) => chosen.cents[second] - chosen.cents[first])
      .map((firm) => {
        const elsewhere = compared.map(({ cents }) => cents[firm]);
        const amounts = [chosen.cents[firm], Math.min(...elsewhere), Math.max(...elsewhere)];
        return [formula.firms[firm].name, ...amounts.map(dollars)];
      }),
  };
}
