import { mean } from "@/lib/numerics/vectors";
import { linkGroups } from "../coverage/link-groups";
import { tabulateRatings } from "../methods/robust/rating-table";
import type { PreparedRatings } from "../prepared-ratings";
import { criticalValue, type Estimate, type Verdict, verdictOf } from "./estimate";
import { selectRatings } from "./select-ratings";
import { fitTwoWay } from "./two-way-fit";

const FEWEST_FIRMS = 6;
/** The lean is stated for one firm that is this many times another by the yardstick. */
export const SIZE_RATIO = 4;

/** A measure of the firms' work that doesn't come from the firms' ballots. */
export interface Yardstick {
  /** The neutral whose ballot it is, or null for the lodestar. */
  neutral: string | null;
  sizes: Map<string, number>;
}

export interface SizeLean {
  neutral: string | null;
  firms: number;
  /** The ratio that peers put between two such firms, over `SIZE_RATIO`. Above 1, large firms gain. */
  factor: Estimate | null;
  verdict: Verdict;
}

export function estimateSizeLeans(ratings: PreparedRatings, yardsticks: Yardstick[]): SizeLean[] {
  const byPeers = selectRatings(ratings, ({ raterFirm }) => raterFirm >= 0);
  const table = tabulateRatings(byPeers);
  const { firmLevels } = fitTwoWay(table, table.logScores);
  const [linked] = linkGroups(
    ratings.firms.length,
    byPeers.ballots.map(({ rated }) => rated),
  );
  return yardsticks.map(({ neutral, sizes }) => {
    const firms = linked.filter((firm) => (sizes.get(ratings.firms[firm]) ?? 0) > 0);
    const logSizes = firms.map((firm) => Math.log(sizes.get(ratings.firms[firm])!));
    const factor =
      firms.length < FEWEST_FIRMS
        ? null
        : leanOf(
            logSizes,
            firms.map((firm) => firmLevels[firm]),
          );
    return { neutral, firms: firms.length, factor, verdict: verdictOf(factor) };
  });
}

/**
 * Errors in the yardstick flatten an ordinary regression, which would then always seem to favour small
 * firms. The true slope lies between the regressions each way (Frisch, 1934), so the interval spans both.
 */
function leanOf(yardstick: number[], peers: number[]): Estimate | null {
  const [across, up, together] = [
    covariance(yardstick, yardstick),
    covariance(peers, peers),
    covariance(yardstick, peers),
  ];
  if (!(across > 1e-12 && up > 1e-12)) return null;
  const freedom = peers.length - 2;
  const correlation = together / Math.sqrt(across * up);
  const margin =
    criticalValue(freedom) * Math.sqrt(Math.max(0, 1 - correlation * correlation) / freedom);
  const surest = correlation - margin;
  if (surest < 0.1) return null;
  const slope = Math.sqrt(up / across);
  const toFactor = (power: number): number =>
    Math.exp((Math.min(power, 50) - 1) * Math.log(SIZE_RATIO));
  // The millionth keeps rounding from passing for a lean where the two agree exactly.
  return {
    estimate: toFactor(slope),
    interval: [toFactor(slope * surest - 1e-6), toFactor(slope / surest + 1e-6)],
  };
}

function covariance(first: number[], second: number[]): number {
  const [firstMean, secondMean] = [mean(first), mean(second)];
  return mean(first.map((value, index) => (value - firstMean) * (second[index] - secondMean)));
}
