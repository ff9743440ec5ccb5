// Simulated matters for the collusion and bias checks, beyond the simulator's own schemes.
import { assessCoverage } from "@/lib/fees/coverage";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { Random } from "@/lib/numerics/random";

/** Rewrites each ballot. `change` gets its ratings and gives new ones. */
export function changeBallots(matter, change) {
  const ballots = matter.firms.map((firm) => matter.ratings.filter(({ rater }) => rater === firm));
  return { ...matter, ratings: ballots.flatMap((ballot, firm) => change(ballot, firm, ballots)) };
}

const rescore = (ballot, score) => ballot.map((rating) => ({ ...rating, score: score(rating) }));
const honest = (firms, seed, options = {}) =>
  simulateMatter({ firms, seed, scheme: "none", ...options });

export const HONEST_MATTERS = {
  plain: honest,
  "Student's t, 3 degrees": (firms, seed) => honest(firms, seed, { tailDegrees: 3 }),
  "3% wild ratings": (firms, seed) => {
    const random = new Random(seed, 1000);
    const wild = ({ score }) =>
      score * Math.exp(random.uniform() < 0.03 ? 1.5 * random.normal() : 0);
    return changeBallots(honest(firms, seed), (ballot) => rescore(ballot, wild));
  },
  "rounded to 5%": (firms, seed) => honest(firms, seed, { scheme: "rounding" }),
  "rounded to 5%, with zeros": (firms, seed) => honest(firms, seed, { scheme: "rounding-to-zero" }),
  "flat and steep raters": (firms, seed) => {
    const random = new Random(seed, 1000);
    return changeBallots(honest(firms, seed), (ballot) => {
      const power = Math.exp(0.3 * random.normal());
      return rescore(ballot, ({ score }) => score ** power);
    });
  },
};

/** Rounds a simulated matter's scores, which are percentages. */
export function roundedTo(matter, step, least) {
  const round = ({ score }) => Math.max(least, step * Math.round(score / step));
  return { ...matter, ratings: rescore(matter.ratings, round) };
}

/** Every rater of one firm gives it zero. */
export function withZerosFor(firms, seed, firm) {
  const matter = honest(firms, seed);
  const zeroed = ({ rated, score }) => (rated === matter.firms[firm] ? 0 : score);
  return { ...matter, ratings: rescore(matter.ratings, zeroed), victims: [firm] };
}

/** Every firm rates itself, and the third-largest does so at `factor` times what it believes. */
export function withSelfRatings(firms, seed, factor, options = {}) {
  const matter = honest(firms, seed, { scheme: "self-ratings", factor: 1, ...options });
  const raise = (ballot, firm) =>
    rescore(
      ballot,
      ({ rater, rated, score }) => score * (firm === 2 && rater === rated ? factor : 1),
    );
  return { ...changeBallots(matter, raise), schemers: factor === 1 ? [] : [2] };
}

/** The third-largest firm turns its ballot upside down. */
export function withReversedBallot(firms, seed) {
  const reverse = (ballot, firm) =>
    firm === 2 ? rescore(ballot, ({ score }) => 1 / score) : ballot;
  return { ...changeBallots(honest(firms, seed), reverse), schemers: [2] };
}

/** Each copier hands in the third-largest firm's ballot, with every score moved by about 2%. */
export function withCopiedBallot(firms, seed, copiers = [4]) {
  const random = new Random(seed, 1000);
  const matter = honest(firms, seed);
  const copy = (ballot, firm, ballots) => {
    if (!copiers.includes(firm)) return ballot;
    const rater = matter.firms[firm];
    const copied = ballots[2]
      .filter(({ rated }) => rated !== rater)
      .map((rating) => ({ ...rating, rater }));
    return rescore(copied, ({ score }) => score * Math.exp(0.02 * random.normal()));
  };
  const copied = { ...changeBallots(matter, copy), schemers: [2, ...copiers] };
  // A copier may have been some firm's only rater.
  return assessCoverage(copied, false).ready
    ? copied
    : withCopiedBallot(firms, seed + 1e7, copiers);
}

/** Odd and even firms form two groups. Each rater favours its own by about `favour`, some more than others. */
export function withPartialRaters(firms, seed, favour) {
  const random = new Random(seed, 1000);
  const matter = honest(firms, seed);
  const sideOf = (name) => matter.firms.indexOf(name) % 2;
  const partial = changeBallots(matter, (ballot) => {
    const own = favour ** (1 + 0.7 * random.normal());
    return rescore(
      ballot,
      ({ rater, rated, score }) => score * (sideOf(rater) === sideOf(rated) ? own : 1),
    );
  });
  const groups = ["North", "South"].map((name, side) => ({
    name,
    firms: matter.firms.filter((firm) => sideOf(firm) === side),
  }));
  return { ratings: partial, attributes: [{ name: "Region", groups }], lodestar: [], neutrals: [] };
}

/** Peers see each ratio raised to `power`. The lodestar is the true share, with 30% noise. */
export function withLeaningRaters(firms, seed, power) {
  const random = new Random(seed, 1000);
  const matter = honest(firms, seed);
  const lodestar = matter.firms.map((name, firm) => ({
    name,
    hours: 1,
    lodestarCents: 1e9 * matter.trueShares[firm] * Math.exp(0.3 * random.normal()),
  }));
  const ratings = changeBallots(matter, (ballot) => rescore(ballot, ({ score }) => score ** power));
  return { ratings, attributes: [], lodestar, neutrals: [] };
}

/** Ten firms that all rate each other. Firms A, B and C raise each other threefold. */
export function ratingsWithRing() {
  const random = new Random(5);
  const firms = [..."ABCDEFGHIJ"].map((letter) => `Firm ${letter}`);
  const ratings = firms.flatMap((rater, row) =>
    firms.map((rated, column) => {
      const due = 1000 * (12 - column) * Math.exp(0.2 * random.normal());
      return { rater, rated, score: Math.round(row < 3 && column < 3 ? 3 * due : due) };
    }),
  );
  return { firms, neutrals: [], ratings: ratings.filter(({ rater, rated }) => rater !== rated) };
}
