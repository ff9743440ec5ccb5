import type { Allocation } from "./allocation";

/** Below this many raters, even counts in bands would point to a rater. */
const LEAST_RATERS_FOR_BANDS = 4;

const BAND_EDGE = 1.25;

/** How many of a firm's raters put it below, near or above the share that the formula gave it. */
export interface Bands {
  below: number;
  near: number;
  above: number;
}

export const BAND_LABELS: Record<keyof Bands, string> = {
  below: "More than a fifth below your share",
  near: "Near your share",
  above: "More than a quarter above your share",
};

/** All that a firm learns about single ratings under confidential disclosure. */
export interface ConfidentialAccount {
  given: { rated: string; score: number; ballotShare: number; awardShare: number | null }[];
  /** Null when it has too few raters, or when all of them fall on one side. */
  received: Bands | null;
}

/**
 * `ownBallot` is the ballot as the firm gave it, so that an exclusion doesn't show as a gap.
 * `first` is the first proposal's allocation: bands drawn afresh for a revision would show, by
 * their difference, what an excluded or added rater said.
 */
export function confidentialAccount(
  firm: string,
  ownBallot: { rated: string; score: number }[],
  current: Pick<Allocation, "firms">,
  first: Pick<Allocation, "firms" | "ratings">,
): ConfidentialAccount {
  const shares = new Map(current.firms.map(({ name, share }) => [name, share]));
  const total = ownBallot.reduce((sum, { score }) => sum + score, 0);
  return {
    given: ownBallot.map(({ rated, score }) => ({
      rated,
      score,
      ballotShare: total > 0 ? score / total : 0,
      awardShare: shares.get(rated) ?? null,
    })),
    received: countInBands(firm, first),
  };
}

function countInBands(firm: string, fit: Pick<Allocation, "firms" | "ratings">): Bands | null {
  const share = fit.firms.find(({ name }) => name === firm)?.share;
  if (share === undefined) return null;
  const implied = (fit.ratings ?? []).flatMap(({ rater, rated, impliedShare }) =>
    rated === firm && rater !== firm && impliedShare !== null ? [impliedShare] : [],
  );
  if (implied.length < LEAST_RATERS_FOR_BANDS) return null;
  const below = implied.filter((value) => value < share / BAND_EDGE).length;
  const above = implied.filter((value) => value > share * BAND_EDGE).length;
  // "All of them marked you down" tells what each one did.
  if (below === implied.length || above === implied.length) return null;
  return { below, near: implied.length - below - above, above };
}
