export const SIMULATED_MATTERS = 999;

export type FindingKind =
  "pair" | "ring" | "cycle" | "mark-down" | "far-ballot" | "near-copy" | "self-rating";

/** A rating in question. */
export interface QuestionedRating {
  rater: string;
  rated: string;
  /** The share of the fund that it implies, once its ballot's scale is allowed for. */
  impliedShare: number;
}

/** What the raters outside a finding said of a firm that is rated within it. */
export interface OutsideView {
  firm: string;
  share: number;
  impliedShares: number[];
}

export interface FoundPattern {
  kind: FindingKind;
  /** The raters involved, not their victims. */
  firms: string[];
  /** The chance that an honest matter shows a pattern of any kind as strong as this one. */
  pValue: number;
  /** The test's statistic: a log Bayes factor, less a charge for the number of places looked in. */
  evidence: number;
  ratings: QuestionedRating[];
  outsiders: OutsideView[];
}

/**
 * The share of the fund that the ratings move: to the firms named, from a firm that was marked down,
 * or for whole ballots among all firms. Null where firms would be unlinked without the ratings.
 */
export interface Stake {
  /** Under plain least squares, which believes every rating. */
  atFaceValue: number | null;
  underMethod: number | null;
}

export interface Finding extends FoundPattern {
  /** What the firms named gain together, as a share of the fund, with the ratings at face value. */
  gainShare: number | null;
  stake: Stake;
}

/** Awards that rest on one rater: a weakness of the data, and nobody's fault. */
export interface Weakness {
  rater: string;
  firms: string[];
}

export interface CollusionCheck {
  seed: number;
  fundCents?: number;
  findings: Finding[];
  weaknesses: Weakness[];
}

/** True where the finding is about whole ballots, not about some ratings on them. */
export function concernsBallots(kind: FindingKind): boolean {
  return kind === "far-ballot" || kind === "near-copy";
}
