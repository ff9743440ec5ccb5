import { InputError } from "@/lib/errors";
import { listNames } from "../list-names";
import type { PreparedRatings } from "../prepared-ratings";
import { combineViews } from "./combine-views";
import type { FitMethod } from "./method";

const MOST_NAMES = 8;

/** A ballot with a score for every firm but its own. */
interface FullBallot {
  weight: number;
  scores: Float64Array;
}

/** The rule of de Clippel, Moulin and Tideman (2008), as in Cheng 2.1. */
export const fitDeClippel: FitMethod = async (ratings) => {
  const { firms } = ratings;
  const ballots = toFullBallots(ratings);
  const diagnostics = { sound: true, warnings: [] };
  if (ballots.length > 3 || ballots.length > firms.length) {
    const views = firms.map((_, firm) => viewsOf(firm, ballots, firms.length));
    return { shares: combineViews(firms, views), diagnostics };
  }
  if (firms.length < 3) {
    throw new InputError("too-few-firms", "The de Clippel rule needs three firms, or a neutral.");
  }
  const shares = [0, 1, 2].map((firm) => {
    const [next, last] = [(firm + 1) % 3, (firm + 2) % 3];
    const ratio = (rater: number, other: number): number =>
      ballots[rater].scores[other] / ballots[rater].scores[firm];
    return 1 / (1 + ratio(next, last) + ratio(last, next));
  });
  return { shares, diagnostics };
};

/** The firms' ballots in the firms' order, then the neutrals'. */
function toFullBallots({ firms, ballots }: PreparedRatings): FullBallot[] {
  const full = firms.map(() => ({ weight: 1, scores: new Float64Array(firms.length) }));
  const raters = [...firms];
  for (const { rater, raterFirm, weight, rated, scores } of ballots) {
    const row = raterFirm >= 0 ? raterFirm : raters.push(rater) - 1;
    full[row] = { weight, scores: new Float64Array(firms.length) };
    rated.forEach((firm, position) => (full[row].scores[firm] = scores[position]));
  }

  const gaps = full
    .map(({ scores }, row) => ({
      rater: raters[row],
      missing: firms.filter((_, firm) => firm !== row && scores[firm] === 0),
    }))
    .filter(({ missing }) => missing.length > 0);
  if (gaps.length === 0) return full;
  const [first, ...others] = gaps;
  const alsoIncomplete = listNames(
    others.map(({ rater }) => rater),
    MOST_NAMES,
  );
  throw new InputError(
    "incomplete-ballots",
    "The de Clippel rule needs every rater to rate every other firm, but " +
      `${first.rater} has not rated ${listNames(first.missing, MOST_NAMES)}. ` +
      (alsoIncomplete && `${alsoIncomplete} also left blanks. `) +
      "The impartial method gives the same guarantee and allows blanks.",
  );
}

/** The firm's share without its own ballot and, in turn, each other firm's. */
function viewsOf(firm: number, ballots: FullBallot[], firmCount: number): Float64Array {
  const allWeight = ballots.reduce((sum, { weight }) => sum + weight, 0);
  const ratioSums = new Float64Array(firmCount);
  const ratios = new Float64Array(ballots.length);
  // Sums from either side leave a ballot out exactly. Subtracting it would leave its rounding in.
  const sumFrom = new Float64Array(ballots.length + 1);

  for (let other = 0; other < firmCount; other++) {
    if (other === firm) continue;
    for (let rater = ballots.length - 1; rater >= 0; rater--) {
      const { weight, scores } = ballots[rater];
      const isInterested = rater === firm || rater === other;
      ratios[rater] = isInterested ? 0 : (weight * scores[other]) / scores[firm];
      sumFrom[rater] = sumFrom[rater + 1] + ratios[rater];
    }
    const disinterested = allWeight - ballots[firm].weight - ballots[other].weight;
    let sumBefore = 0;
    for (let leftOut = 0; leftOut < firmCount; leftOut++) {
      const weight = disinterested - (leftOut === other ? 0 : ballots[leftOut].weight);
      ratioSums[leftOut] += (sumBefore + sumFrom[leftOut + 1]) / weight;
      sumBefore += ratios[leftOut];
    }
  }
  return ratioSums.map((sum, leftOut) => (leftOut === firm ? 0 : 1 / (1 + sum)));
}
