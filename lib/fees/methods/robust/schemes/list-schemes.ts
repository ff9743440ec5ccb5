import type { Observations } from "../observations";
import type { PilotFit } from "../pilot-fit";
import { GROSS_PACT, MARKDOWN, PACT, SELF_PROMOTION } from "../priors";
import { findBlocs } from "./find-blocs";
import { findFramings } from "./find-framings";
import { findRings } from "./find-rings";
import { makeScheme, type Scheme } from "./scheme";
import { isWorthTesting, Screen, type Suspect } from "./screen";

const LEAST_TRIAL_CHANCE = 0.05;

/**
 * Every pact and self-promotion, then the groups that are worth testing. A rating is in at most one
 * of the first and one of the second, which overrides it.
 */
export function listSchemes(observations: Observations, pilot: PilotFit): Scheme[] {
  const screen = new Screen(observations, pilot);
  const suspects = [
    ...findRings(screen),
    ...findFramings(screen),
    ...findGrossPacts(screen),
    ...findBlocs(screen, pilot.shares),
  ].sort((first, second) => second.logPosteriorOdds - first.logPosteriorOdds);
  return [
    ...screen.pairs.map(({ ratings }) => makePact(screen, ratings)),
    ...screen.selfRatings.map((rating) => makeScheme("self-promotion", [rating], SELF_PROMOTION)),
    ...withoutOverlap([
      ...suspects.map(({ scheme }) => scheme),
      ...listMarkdowns(screen, pilot.shares),
    ]),
  ];
}

/** A pact is proposed ten times as often as the pilot fit expects it to be on. */
function makePact(screen: Screen, ratings: number[]): Scheme {
  const prior = { shift: PACT.shift, shiftVariance: PACT.extraVariance, spread: 0 };
  const odds = Math.exp(screen.suspect("pact", ratings, prior, PACT.rate).logPosteriorOdds);
  const pact = makeScheme("pact", ratings, PACT);
  pact.trialChance = Math.min(1, Math.max(LEAST_TRIAL_CHANCE, 10 * odds));
  return pact;
}

function findGrossPacts(screen: Screen): Suspect[] {
  return screen.pairs
    .filter(({ ratings }) => ratings.every((one) => screen.isChecked[one] && screen.pull(one) > 0))
    .map(({ ratings }) => screen.suspect("pact", ratings, GROSS_PACT, GROSS_PACT.rate))
    .filter((suspect) => isWorthTesting(suspect) && suspect.scheme.shift > GROSS_PACT.leastShift);
}

function listMarkdowns(screen: Screen, shares: number[]): Scheme[] {
  return shares.flatMap((share, leader) => {
    const odds = MARKDOWN.oddsPerShare * (share - MARKDOWN.leastShare);
    if (odds <= 0) return [];
    return screen
      .ratingsOf(leader)
      .filter((rating) => screen.isChecked[rating])
      .map((rating) => makeScheme("markdown", [rating], MARKDOWN, odds));
  });
}

function withoutOverlap(schemes: Scheme[]): Scheme[] {
  const taken = new Set<number>();
  return schemes.filter(({ ratings }) => {
    if (ratings.some((rating) => taken.has(rating))) return false;
    for (const rating of ratings) taken.add(rating);
    return true;
  });
}
