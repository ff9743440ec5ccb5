import type { Random } from "@/lib/numerics/random";
import { ERROR_WIDTHS, ratesFromCounts } from "./error-mixture";
import type { FitStart, HonestFit } from "./honest-fit";
import type { Layout } from "./layout";
import type { Stretches } from "./stretches";

/** A rater noisier than this is itself a finding, so can't serve as a model of honesty. */
const NOISIEST_HONEST_VARIANCE = 3;
/** The standard deviation of a rater's log noise around its estimate. */
const NOISE_DOUBT = 0.25;
/** Simulated ballots are made rougher than the real ones seem, since few ratings hide long tails. */
const EXTRA_ERROR_COUNTS = [0, 1.5, 0.7];
const EXTRA_STRETCH = 1.3;

/** A matter's firms and raters as they would be if every rater were honest. */
export interface HonestWorld extends FitStart {
  raterVariances: number[];
  errorCounts: number[];
  stretches: Pick<Stretches, "standing" | "estimate" | "variance">;
}

export function honestWorldOf(fit: HonestFit): HonestWorld {
  const ceiling = NOISIEST_HONEST_VARIANCE * fit.typicalVariance;
  const { standing, estimate, variance } = fit.stretches;
  return {
    stretches: { standing, estimate, variance },
    ...fit.asStart(),
    raterVariances: Array.from(fit.raterVariance, (variance) => Math.min(variance, ceiling)),
    errorCounts: fit.errorCounts.map((count, width) => count + EXTRA_ERROR_COUNTS[width]),
  };
}

export function drawHonestScores(layout: Layout, world: HonestWorld, random: Random): Float64Array {
  const [ordinary, wide] = ratesFromCounts(world.errorCounts.map((count) => random.gamma(count)));
  const { standing, estimate, variance } = world.stretches;
  const scores = new Float64Array(layout.cellCount);
  layout.cellsOfBallot.forEach((cells, ballot) => {
    const noise = Math.sqrt(world.raterVariances[ballot]) * Math.exp(NOISE_DOUBT * random.normal());
    const stretch =
      EXTRA_STRETCH * estimate[ballot] + Math.sqrt(variance[ballot]) * random.normal();
    for (const cell of cells) {
      const luck = random.uniform();
      const width = ERROR_WIDTHS[luck < ordinary ? 0 : luck < ordinary + wide ? 1 : 2];
      const level =
        world.firmLevels[layout.firmOf[cell]] +
        world.ballotLevels[ballot] +
        stretch * standing[cell];
      scores[cell] = Math.exp(level + noise * Math.sqrt(width) * random.normal());
    }
  });
  return scores;
}
