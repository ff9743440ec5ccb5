import type { PreparedRatings } from "../../prepared-ratings";
import { observe, type Observations } from "./observations";
import { fitPilot } from "./pilot-fit";
import { COMMON_NOISE } from "./priors";
import { listSchemes } from "./schemes/list-schemes";
import type { Scheme } from "./schemes/scheme";

/** All that a chain needs. It survives a structured clone. */
export interface RobustModel extends Observations {
  schemes: Scheme[];
  /** The inverse-gamma prior of the common noise variance has half this for its scale. */
  noisePriorSquares: number;
  startingVariance: number;
}

export function buildModel(ratings: PreparedRatings): RobustModel {
  const observations = observe(ratings);
  const pilot = fitPilot(observations);
  // Ballots that agree almost exactly are believed. Otherwise a floor keeps tied scores on a coarse
  // scale from passing for exact agreement.
  const { usual, least, degrees, floorFraction } = COMMON_NOISE;
  const noise = Math.max(least, Math.min(usual, 4 * pilot.plainNoise));
  const floor = floorFraction * noise;
  return {
    ...observations,
    schemes: listSchemes(observations, pilot),
    noisePriorSquares: degrees * noise * noise + pilot.spareRatings * floor * floor,
    startingVariance: pilot.plainNoise * pilot.plainNoise,
  };
}
