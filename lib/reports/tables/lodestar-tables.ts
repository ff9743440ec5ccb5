import { type CrossCheck, type Lodestar, OUTLIER_RULE } from "@/lib/fees/lodestar/cross-check";
import { listNames } from "@/lib/fees/list-names";
import { type Cell, figureColumn, type ScatterChart, type Table, textColumn } from "../model";
import { formatNumber } from "../text";
import { dollars } from "./money-tables";

/** For before there is any award to check. */
export function hoursTable(lodestars: Lodestar[]): Table {
  return {
    columns: [textColumn("Firm"), ...["Hours", "Lodestar"].map(figureColumn)],
    rows: lodestars.map(({ name, hours, lodestarCents }) => [
      name,
      { number: hours, digits: 1 },
      dollars(lodestarCents),
    ]),
  };
}

export function lodestarTable({ lines, total }: CrossCheck): Table {
  const row = (name: string, line: CrossCheck["total"]): Cell[] => [
    name,
    { number: line.hours, digits: 1 },
    dollars(line.lodestarCents),
    dollars(line.awardCents),
    { number: line.multiplier, digits: 2 },
    dollars(line.hourlyCents),
  ];
  const headings = ["Hours", "Lodestar", "Award", "Multiplier", "Effective hourly rate"];
  return {
    columns: [textColumn("Firm"), ...headings.map(figureColumn)],
    rows: lines.map((line) => row(line.name, line)),
    total: row("Together", total),
  };
}

/** A ratio scale has no place for an award of nothing, so there may be no chart. */
export function lodestarChart({ lines, medianMultiplier }: CrossCheck): ScatterChart | null {
  if (medianMultiplier === 0) return null;
  return {
    kind: "scatter",
    caption: `Award against lodestar. The line is the median multiplier, ${formatNumber(medianMultiplier, 2)}.${lines.some(({ outlier }) => outlier) ? " Squares are outliers." : ""}`,
    xTitle: "Lodestar",
    yTitle: "Award",
    slope: medianMultiplier,
    points: lines
      .filter(({ awardCents }) => awardCents > 0)
      .map(({ name, lodestarCents, awardCents, outlier }) => ({
        xCents: lodestarCents,
        yCents: awardCents,
        label: outlier ? name : undefined,
      })),
  };
}

export function describeCrossCheck({
  lines,
  total,
  medianMultiplier,
  missing,
}: CrossCheck): string[] {
  const named = (side: "high" | "low"): string =>
    listNames(
      lines
        .filter(({ outlier }) => outlier === side)
        .map(({ name, multiplier }) => `${name} (${formatNumber(multiplier, 2)})`),
    );
  const [high, low] = [named("high"), named("low")];
  return [
    `Together the awards are ${formatNumber(total.multiplier, 2)} times the lodestar, and the median multiplier is ${formatNumber(medianMultiplier, 2)}. ` +
      (high || low ? `An outlier has ${OUTLIER_RULE}.` : `No firm has ${OUTLIER_RULE}.`),
    high && `High outliers: ${high}.`,
    low && `Low outliers: ${low}.`,
    missing.length > 0 && `No hours were entered for ${listNames(missing)}.`,
  ].filter((sentence): sentence is string => !!sentence);
}
