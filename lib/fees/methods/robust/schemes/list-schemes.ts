import type { Observations } from "../model";
import type { PilotFit } from "../pilot-fit";
import { GROSS_PACT, MARKDOWN, PACT, SELF_PROMOTION } from "../priors";
import { findBlocs } from "./find-blocs";
import { findFramings } from "./find-framings";
import { findRings } from "./find-rings";
import { isWorthTesting, Screen, type Suspect } from "./screen";

/** A set of ratings that may all be false in the same direction. The sampler decides if they are. */
export interface Scheme {
  kind: "pact" | "self-promotion" | "ring" | "framing" | "bloc" | "markdown";
  ratings: number[];
  shift: number;
  extraVariance: number;
  /** The prior odds of a ring or a framing. The other kinds' rates are learned. */
  odds?: number;
  /** For a framing, the index of the pact that it would be mistaken for. */
  rival?: number;
}

/**
 * Every pact and self-promotion, then the rings and framings that are worth testing. A rating is
 * in at most one of the first and one of the second, which overrides it.
 */
export function listSchemes(observations: Observations, pilot: PilotFit): Scheme[] {
  const screen = new Screen(observations, pilot);
  const pacts = screen.pairs.map(({ ratings }): Scheme => {
    return { kind: "pact", ratings, shift: PACT.shift, extraVariance: PACT.extraVariance };
  });
  const promotions = screen.selfRatings.map((rating): Scheme => {
    const { shift, extraVariance } = SELF_PROMOTION;
    return { kind: "self-promotion", ratings: [rating], shift, extraVariance };
  });

  const suspects = [
    ...findRings(screen),
    ...findFramings(screen),
    ...findGrossPacts(screen),
    ...findBlocs(screen, pilot.shares),
  ];
  suspects.sort((first, second) => second.logPosteriorOdds - first.logPosteriorOdds);
  const taken = new Set<number>();
  const groups = [];
  for (const scheme of [...suspects.map(({ scheme }) => scheme), ...listMarkdowns(screen, pilot)]) {
    if (scheme.ratings.some((rating) => taken.has(rating))) continue;
    scheme.ratings.forEach((rating) => taken.add(rating));
    groups.push(scheme);
  }
  return [...pacts, ...promotions, ...groups];
}

function findGrossPacts(screen: Screen): Suspect[] {
  return screen.pairs
    .filter(({ ratings }) => ratings.every((one) => screen.isChecked(one) && screen.pull(one) > 0))
    .map(({ ratings }) => screen.suspect("pact", ratings, GROSS_PACT, GROSS_PACT.rate))
    .filter(isWorthTesting)
    .filter(({ scheme }) => scheme.shift > 2 * PACT.shift);
}

function listMarkdowns(screen: Screen, { shares }: PilotFit): Scheme[] {
  const { leastShare, oddsPerShare, shift, extraVariance } = MARKDOWN;
  return shares.flatMap((share, leader) => {
    if (share <= leastShare) return [];
    const odds = oddsPerShare * (share - leastShare);
    return [...shares.keys()]
      .filter((rival) => rival !== leader)
      .map((rival) => screen.ratingBy(rival, leader))
      .filter((rating) => rating >= 0 && screen.isChecked(rating))
      .map((rating): Scheme => ({
        kind: "markdown",
        ratings: [rating],
        shift,
        extraVariance,
        odds,
      }));
  });
}
