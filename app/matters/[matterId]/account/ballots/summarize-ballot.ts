import type { Allocation, BallotAccount } from "@/lib/fees/allocation";
import { formatChange, formatEffect } from "../amounts";

/** The part of the fund that goes to other firms because of the ballot. */
export function fundMoved({ effectShares }: BallotAccount): number | null {
  return effectShares && effectShares.reduce((sum, effect) => sum + Math.abs(effect), 0) / 2;
}

/** An effect over the award that the firm would have had without its cause. */
export function relativeEffect(effectShare: number, share: number): number {
  return effectShare / (share - effectShare);
}

/** "+$1,200 (+0.4%)". */
export function describeOwnEffect(ballot: BallotAccount, { firms, fundCents }: Allocation): string {
  const own = firms.findIndex(({ name }) => name === ballot.rater);
  if (own < 0) return "Has no award";
  const effect = ballot.effectShares?.[own] ?? null;
  const change =
    effect === null ? "" : ` (${formatChange(relativeEffect(effect, firms[own].share))})`;
  return formatEffect(effect, fundCents) + change;
}
