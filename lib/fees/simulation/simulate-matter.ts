import { InputError } from "@/lib/errors";
import { Random } from "@/lib/numerics/random";
import { sum } from "@/lib/numerics/vectors";
import { assessCoverage } from "../coverage";
import type { Rating, RatingSet } from "../ratings";
import { drawPaperWorld, drawWorld, type World, type WorldOptions } from "./honest-world";
import { planScheme, type PlannedRating } from "./plan-scheme";
import type { Scheme } from "./schemes";

export interface SimulationOptions extends WorldOptions {
  firms: number;
  scheme: Scheme;
  seed: number;
  /** How far a false rating is raised or lowered, in place of the scheme's own factor. */
  factor?: number;
}

/** Firms run from the largest to the smallest, which is also `compareNames` order. */
export interface SimulatedMatter extends RatingSet {
  selfRatings: boolean;
  trueShares: number[];
  /** For each of `ratings`, whether it is a lie. */
  isFalse: boolean[];
  /** The same cells as `ratings`, as their raters truly see them. */
  honestRatings: Rating[];
  /** Indices into `firms`. */
  schemers: number[];
  victims: number[];
}

const FEWEST_FIRMS = 4;
const FEWEST_IN_DUMBBELL = 6;
const ROUNDING_STEP = 5;

/** A matter whose truth is known. It is drawn again until its honest ratings link every firm. */
export function simulateMatter(options: SimulationOptions): SimulatedMatter {
  const fewest = options.scheme === "dumbbell" ? FEWEST_IN_DUMBBELL : FEWEST_FIRMS;
  if (!Number.isInteger(options.firms) || options.firms < fewest) {
    throw new InputError("too-few-firms", `This simulation needs at least ${fewest} firms.`);
  }
  for (let attempt = 0; ; attempt++) {
    const matter = drawMatter(options, new Random(options.seed, attempt));
    if (assessCoverage(withoutFalseRatings(matter), matter.selfRatings).ready) return matter;
  }
}

export function withoutFalseRatings(matter: SimulatedMatter): SimulatedMatter {
  const isTrue = (_: unknown, index: number): boolean => !matter.isFalse[index];
  return {
    ...matter,
    ratings: matter.ratings.filter(isTrue),
    honestRatings: matter.honestRatings.filter(isTrue),
    isFalse: matter.isFalse.filter(isTrue),
  };
}

function drawMatter(options: SimulationOptions, random: Random): SimulatedMatter {
  const { scheme } = options;
  const world = scheme.startsWith("paper")
    ? drawPaperWorld(random, options)
    : drawWorld(random, options.firms, scheme === "dumbbell", options);
  const { schemers, victims, ratings: planned } = planScheme(scheme, world, random, options.factor);
  const digits = Math.max(2, String(world.shares.length).length);
  const firms = world.shares.map((_, firm) => `Firm ${String(firm + 1).padStart(digits, "0")}`);
  const ballots = fillBallots(world, planned);

  const toRatings = (isHonest: boolean): Rating[] =>
    ballots.flatMap((ballot) => {
      const scores = ballot.map(
        ({ rater, rated, factor }) => world.perceived[rater][rated] * (isHonest ? 1 : factor),
      );
      const total = sum(scores);
      return ballot.map(({ rater, rated }, position) => ({
        rater: firms[rater],
        rated: firms[rated],
        score: roundPoints((100 * scores[position]) / total, isHonest ? "none" : scheme),
      }));
    });

  return {
    firms,
    neutrals: [],
    ratings: toRatings(false),
    selfRatings: scheme === "self-ratings",
    trueShares: world.shares,
    isFalse: ballots.flat().map(({ factor }) => factor !== 1),
    honestRatings: toRatings(true),
    schemers,
    victims,
  };
}

/** Each rater's honest ratings, with the scheme's ratings added or put in their place. */
function fillBallots({ known }: World, planned: PlannedRating[]): PlannedRating[][] {
  const ballots = known.map(
    (peers, rater) => new Map(peers.map((rated) => [rated, { rater, rated, factor: 1 }])),
  );
  for (const rating of planned) ballots[rating.rater].set(rating.rated, rating);
  return ballots.map((ballot) => [...ballot.values()].sort((a, b) => a.rated - b.rated));
}

function roundPoints(points: number, scheme: Scheme): number {
  const rounded = ROUNDING_STEP * Math.round(points / ROUNDING_STEP);
  if (scheme === "rounding") return Math.max(ROUNDING_STEP, rounded);
  return scheme === "rounding-to-zero" ? rounded : points;
}
