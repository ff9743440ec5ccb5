import type { Random } from "@/lib/numerics/random";
import type { World } from "./honest-world";
import type { Scheme } from "./schemes";

/** A rating at `factor` times what the rater believes. With a factor of 1 it is honest. */
export interface PlannedRating {
  rater: number;
  rated: number;
  factor: number;
}

export interface Plan {
  schemers: number[];
  victims: number[];
  ratings: PlannedRating[];
}

const OWN_BALLOT_STAKE = 0.9;

/** Picks the schemers from the upper 60% of the firms, and the ratings that they will give. */
export function planScheme(scheme: Scheme, world: World, random: Random, factor?: number): Plan {
  const firms = [...world.shares.keys()];
  const upper = random.shuffle(firms.slice(0, Math.max(4, Math.ceil(0.6 * firms.length))));
  const four = upper.slice(0, 4);
  const rate = (rater: number, rated: number, usualFactor: number): PlannedRating => ({
    rater,
    rated,
    factor: factor ?? usualFactor,
  });
  const plan = (schemers: number[], ratings: PlannedRating[], victims: number[] = []): Plan => ({
    schemers: schemers.toSorted((a, b) => a - b),
    victims,
    ratings,
  });

  switch (scheme) {
    case "ring":
    case "mild-ring": {
      const favours = four.flatMap((rater) =>
        four
          .filter((rated) => rated !== rater)
          .map((rated) => rate(rater, rated, scheme === "ring" ? 3 : 1.7)),
      );
      return plan(four, favours);
    }
    case "cycle": {
      const favours = four.map((rater, place) => rate(rater, four[(place + 1) % 4], 4));
      return plan(four, favours);
    }
    case "sabotage": {
      const rivals = upper.filter((firm) => firm !== 0).slice(0, 3);
      const slights = rivals.map((rater) => rate(rater, 0, 0.1));
      return plan(rivals, slights, [0]);
    }
    case "self-ratings": {
      const selfRatings = firms.map((firm) =>
        four.includes(firm) ? rate(firm, firm, 3) : { rater: firm, rated: firm, factor: 1 },
      );
      return plan(four, selfRatings);
    }
    case "own-ballot": {
      // This scheme needs no allies, so a firm of any size may try it.
      const rater = random.below(firms.length);
      return plan([rater], stakeOnSmallestRival(world, rater));
    }
    case "paper-pair":
      return plan([3, 4], [rate(3, 4, 3), rate(4, 3, 4)]);
    default:
      return plan([], []);
  }
}

function stakeOnSmallestRival({ shares, perceived }: World, rater: number): PlannedRating[] {
  const rivals = [...shares.keys()].filter((firm) => firm !== rater);
  const smallest = rivals.pop()!;
  const rest = rivals.reduce((total, firm) => total + perceived[rater][firm], 0);
  const stake = (rest * OWN_BALLOT_STAKE) / (1 - OWN_BALLOT_STAKE);
  return [
    ...rivals.map((rated) => ({ rater, rated, factor: 1 })),
    { rater, rated: smallest, factor: stake / perceived[rater][smallest] },
  ];
}
