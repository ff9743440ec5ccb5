import type { PreparedRatings } from "../../prepared-ratings";
import { factoringInterval } from "./factoring-interval";
import { observe, type Observations } from "./observations";
import { fitPilot } from "./pilot-fit";
import { findPooledFirms } from "./pooled-firms";
import { COMMON_NOISE } from "./priors";
import { readAsRounded } from "./rounding";
import { listSchemes } from "./schemes/list-schemes";
import type { Scheme } from "./schemes/scheme";

/** All that a chain needs. It survives a structured clone. */
export interface RobustModel extends Observations {
  schemes: Scheme[];
  /** The inverse-gamma prior of the common noise variance has half this for its scale. */
  noisePriorSquares: number;
  startingVariance: number;
  isPooled: Uint8Array;
  sweepsPerFactoring: number;
}

export function buildModel(ratings: PreparedRatings): RobustModel {
  const asTyped = observe(ratings);
  const ranges = readAsRounded(asTyped, ratings);
  // Scores that agree exactly are taken as typed, however round they are.
  const rounded = ranges && fitPilot(asTyped).plainNoise > COMMON_NOISE.least ? ranges : undefined;
  const observations = rounded ?? asTyped;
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
    isPooled: rounded ? findPooledFirms(ratings) : new Uint8Array(asTyped.firmCount),
    sweepsPerFactoring: factoringInterval(observations, pilot.precisions),
  };
}
