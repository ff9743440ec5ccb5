import { PACT, RING } from "../priors";
import { isWorthTesting, type Screen, type Suspect } from "./screen";

const LEAST_SEEDS = 20;
const NEWCOMERS_TRIED = 4;
/** The prior chance that a ring's next member rates, and is rated by, all the others. */
const CLOSE_KNIT = 0.8;
/** A search ends once its group is this much less likely, in logs, than the best on its way. */
const GIVE_UP = 4;

interface Group {
  firms: number[];
  ratings: number[];
  /** The chance of drawing just these firms, among groups of their number. */
  chance: number;
}

/** Grows each of the most suspicious pairs a firm at a time, and keeps the likeliest size. */
export function findRings(screen: Screen): Suspect[] {
  const seeds = screen.pairs
    .map((pair) => ({ ...pair, pull: screen.pull(pair.ratings[0]) + screen.pull(pair.ratings[1]) }))
    .sort((first, second) => second.pull - first.pull)
    .slice(0, Math.max(LEAST_SEEDS, screen.firmCount));
  const visited = new Set<string>();
  return seeds
    .flatMap((seed) => grow(screen, { ...seed, chance: 1 / screen.pairs.length }, visited))
    .filter(isWorthTesting);
}

function grow(screen: Screen, seed: Group, visited: Set<string>): Suspect[] {
  let best: Suspect | undefined;
  for (let group = seed; group.firms.length < Math.min(RING.mostFirms, screen.firmCount - 1);) {
    const [next] = enlargements(screen, group)
      .map((larger) => ({ larger, suspect: suspectRing(screen, larger) }))
      .sort((first, second) => second.suspect.logPosteriorOdds - first.suspect.logPosteriorOdds);
    if (!next) break;
    const key = next.larger.firms.toSorted((first, second) => first - second).join();
    if (visited.has(key)) break;
    visited.add(key);
    const gain = next.suspect.logPosteriorOdds - (best?.logPosteriorOdds ?? -Infinity);
    if (!(gain > -GIVE_UP)) break;
    if (gain > 0) best = next.suspect;
    group = next.larger;
  }
  return best ? [best] : [];
}

function suspectRing(screen: Screen, { firms, ratings, chance }: Group): Suspect {
  // Rings of three and four are equally likely, and each larger size half as likely as the last.
  const sizeChance = 1 / (3 << Math.max(0, firms.length - 4));
  return screen.suspect(
    "ring",
    ratings,
    RING,
    Math.min(PACT.rate, RING.chance * sizeChance * chance),
  );
}

/** The group with each of the few outsiders whose ratings to and from it pull up the most. */
function enlargements(screen: Screen, { firms, ratings, chance }: Group): Group[] {
  const newcomers = [];
  for (let firm = 0; firm < screen.firmCount; firm++) {
    if (firms.includes(firm)) continue;
    const given = firms.map((member) => screen.ratingBy(firm, member)).filter(exists);
    const received = firms.map((member) => screen.ratingBy(member, firm)).filter(exists);
    if (given.length === 0 || received.length === 0) continue;
    const links = [...given, ...received];
    const pull = links.reduce((sum, rating) => sum + screen.pull(rating), 0);
    newcomers.push({ firm, links, pull, isCloseKnit: links.length === 2 * firms.length });
  }
  const closeKnitCount = newcomers.filter(({ isCloseKnit }) => isCloseKnit).length;
  return newcomers
    .sort((first, second) => second.pull - first.pull)
    .slice(0, NEWCOMERS_TRIED)
    .map(({ firm, links, isCloseKnit }) => {
      const step =
        (isCloseKnit ? CLOSE_KNIT / closeKnitCount : 0) + (1 - CLOSE_KNIT) / newcomers.length;
      // Any member could have been the last to join.
      const size = firms.length + 1;
      return {
        firms: [...firms, firm],
        ratings: [...ratings, ...links],
        chance: Math.min(1, chance * step * size),
      };
    });
}

function exists(rating: number): boolean {
  return rating >= 0;
}
