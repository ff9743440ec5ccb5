import { sumOf } from "../ledger/ledger";

/** A firm's hours, and their worth at its rates. */
export interface Lodestar {
  name: string;
  hours: number;
  lodestarCents: number;
}

export interface CrossCheckLine extends Lodestar {
  awardCents: number;
  multiplier: number;
  hourlyCents: number;
  outlier: "high" | "low" | null;
}

export interface CrossCheck {
  lines: CrossCheckLine[];
  total: Omit<CrossCheckLine, "name" | "outlier">;
  medianMultiplier: number;
  /** Firms with an award and no hours. */
  missing: string[];
}

/** An outlier's multiplier is more than this many times the median, or less than its inverse. */
const OUTLIER_RATIO = 2;
export const OUTLIER_RULE = "more than twice, or less than half, the median multiplier";

/** Null when no firm has a lodestar. Lines keep the order of `awards`. */
export function crossCheck(
  awards: { name: string; awardCents: number }[],
  lodestars: Lodestar[],
): CrossCheck | null {
  const lodestarOf = new Map(lodestars.map((lodestar) => [lodestar.name, lodestar]));
  const measured = awards.flatMap(({ name, awardCents }) => {
    const lodestar = lodestarOf.get(name);
    return lodestar ? [{ name, ...measure(awardCents, lodestar) }] : [];
  });
  if (measured.length === 0) return null;

  const medianMultiplier = median(measured.map(({ multiplier }) => multiplier));
  const sideOf = (multiplier: number): CrossCheckLine["outlier"] => {
    if (multiplier > medianMultiplier * OUTLIER_RATIO) return "high";
    return multiplier < medianMultiplier / OUTLIER_RATIO ? "low" : null;
  };
  return {
    lines: measured.map((line) => ({ ...line, outlier: sideOf(line.multiplier) })),
    total: measure(
      sumOf(measured, (line) => line.awardCents),
      {
        hours: sumOf(measured, (line) => line.hours),
        lodestarCents: sumOf(measured, (line) => line.lodestarCents),
      },
    ),
    medianMultiplier,
    missing: awards.filter(({ name }) => !lodestarOf.has(name)).map(({ name }) => name),
  };
}

function measure(
  awardCents: number,
  { hours, lodestarCents }: Omit<Lodestar, "name">,
): CrossCheck["total"] {
  const multiplier = awardCents / lodestarCents;
  return {
    hours,
    lodestarCents,
    awardCents,
    multiplier,
    hourlyCents: Math.round(awardCents / hours),
  };
}

function median(values: number[]): number {
  const sorted = values.toSorted((first, second) => first - second);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}
