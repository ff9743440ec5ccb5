import { summarizeDraws } from "@/lib/numerics/diagnostics/summarize-draws";
import type { Posterior } from "@/lib/numerics/nuts/sample";
import { Random } from "@/lib/numerics/random";
import type { Estimate } from "../findings";
import type { Design } from "./design";
import { QUANTITY } from "./listing-model";

/** Far above any chain's. */
const STREAM = 1 << 30;

export interface Correction {
  rate: Estimate;
  totalCases: Estimate;
  /** By outcome. */
  unseen: Estimate[];
  /** The part of the draws that it rests on. */
  usedShare: number;
}

/** Weights each case by the inverse of its chance of being seen. Nothing, if no draw has a root. */
export function correctRate(
  { chains, summaries, diagnostics }: Posterior,
  design: Design,
  seed: number,
): Correction | undefined {
  const random = design.estimator === "conditional" ? new Random(seed, STREAM) : undefined;
  const rows: number[] = [];
  for (const chain of chains) {
    for (let at = QUANTITY.chanceSeen; at < chain.length; at += summaries.length) {
      if (chain[at] > 0 && chain[at + 1] > 0)
        rows.push(...correctDraw(design.seen, [chain[at], chain[at + 1]], random));
    }
  }
  if (rows.length === 0) return undefined;
  const [rate, ...counts] = summarizeDraws([Float64Array.from(rows)], 4);
  // A count's distribution has a long tail, which would drag its mean.
  const [totalCases, ...unseen] = counts.map(({ median, interval }) => ({
    estimate: median,
    interval,
  }));
  return {
    rate: { estimate: rate.mean, interval: rate.interval },
    totalCases,
    unseen,
    usedShare: rows.length / 4 / diagnostics.draws,
  };
}

/**
 * The rate, all cases, and the unseen ones by outcome. The paper takes the numbers seen as exact.
 * With `random` they are as uncertain as counts are, and the unseen have the mean and variance of
 * their negative binomial distribution.
 */
function correctDraw(seen: number[], chances: number[], random: Random | undefined): number[] {
  const uncertain = (count: number): number => (random && count > 0 ? random.gamma(count) : count);
  const [others, counted] = seen.map((count, outcome) => uncertain(count) / chances[outcome]);
  const unseen = seen.map(
    (count, outcome) => uncertain(count * Math.max(1 - chances[outcome], 0)) / chances[outcome],
  );
  return [counted / (counted + others), seen[0] + seen[1] + unseen[0] + unseen[1], ...unseen];
}
