import type { FindingKind } from "../finding";

/** A pattern with less rough evidence than this is not weighed. */
export const LEAST_ROUGH_EVIDENCE = -3;

export interface Pattern {
  kind: FindingKind;
  /** The ballots involved. */
  ballots: number[];
  /** The ratings in question. */
  cells: number[];
  /** The log of this pattern's chance among all of its kind that the layout allows. */
  logPrior: number;
  /** The log Bayes factor against honesty, with `logPrior` added. A scan gives a rough one. */
  evidence: number;
}

export function directionOf({ kind }: Pick<Pattern, "kind">): 1 | -1 {
  return kind === "mark-down" ? -1 : 1;
}

export function stronger(first: Pattern | undefined, second: Pattern): Pattern {
  return !first || second.evidence > first.evidence ? second : first;
}

export function logChoose(count: number, chosen: number): number {
  let total = 0;
  for (let index = 0; index < chosen; index++) total += Math.log((count - index) / (index + 1));
  return total;
}
