import { leadingEigenvectors } from "@/lib/numerics/eigenvectors";
import { minimize, type Objective } from "@/lib/numerics/lbfgs";
import { mean } from "@/lib/numerics/vectors";
import type { Random } from "@/lib/numerics/random";
import { agreementLogOdds, type Ideology, IDEOLOGY_PRIOR_SCALE } from "./ideology";
import { type Bridges, findBridges, type LineUps } from "./line-ups";

const INTERCEPT_PRIOR_SCALE = 10;
/** In log density, for each pair of votes compared. */
const TOLERANCE = 1e-7;
const START_LEAN = 0.7;
const START_ITERATIONS = 100;

export function fitIdeology(lineUps: LineUps, random: Random): Ideology {
  const bridges = findBridges(lineUps);
  const { caseCounts } = lineUps;
  // In these units the density curves about alike for a common line-up and a rare one.
  const compared = votesCompared(lineUps, bridges);
  const units = compared.map((count) => 1 / Math.sqrt(1 + count));
  const unscaled = ideologyObjective(caseCounts, bridges);
  const objective: Objective = (scaled, gradient) => {
    const loss = unscaled(
      scaled.map((value, at) => value * units[at]),
      gradient,
    );
    units.forEach((unit, at) => (gradient[at] *= unit));
    return loss;
  };
  const start = Float64Array.of(...mainDivide(lineUps, random), 1).map(
    (value, at) => value / units[at],
  );
  const { position } = minimize(objective, start, TOLERANCE * (1 + compared.at(-1)!));
  const fitted = position.map((value, at) => value * units[at]);
  return { intercept: fitted.at(-1)!, positions: fitted.subarray(0, -1) };
}

/** The negative log posterior of the line-ups' positions and, last, the intercept. */
export function ideologyObjective(caseCounts: number[], bridges: Bridges): Objective {
  const { firsts, seconds, shared, alike } = bridges;
  const last = caseCounts.length;
  return (position, gradient) => {
    let loss = 0;
    for (let at = 0; at <= last; at++) {
      const precision =
        at < last ? caseCounts[at] / IDEOLOGY_PRIOR_SCALE ** 2 : 1 / INTERCEPT_PRIOR_SCALE ** 2;
      gradient[at] = precision * position[at];
      loss += (gradient[at] * position[at]) / 2;
    }
    for (let at = 0; at < firsts.length; at++) {
      const first = firsts[at];
      const second = seconds[at];
      const pairs = casePairs(caseCounts, first, second);
      const logOdds = agreementLogOdds(position[last], position[first], position[second]);
      const odds = Math.exp(logOdds);
      loss += pairs * (shared[at] * Math.log(1 + odds) - alike[at] * logOdds);
      const excess = pairs * ((shared[at] * odds) / (1 + odds) - alike[at]);
      const force = 2 * excess * (position[first] - position[second]);
      gradient[last] += excess;
      gradient[first] -= force;
      gradient[second] += force;
    }
    return loss;
  };
}

function casePairs(caseCounts: number[], first: number, second: number): number {
  const count = caseCounts[first];
  return first === second ? (count * (count - 1)) / 2 : count * caseCounts[second];
}

/** The pairs of votes that bear on each line-up and, last, all of them. */
function votesCompared({ caseCounts }: LineUps, bridges: Bridges): Float64Array {
  const counts = new Float64Array(caseCounts.length + 1);
  bridges.firsts.forEach((first, at) => {
    const second = bridges.seconds[at];
    const compared = casePairs(caseCounts, first, second) * bridges.shared[at];
    for (const index of [first, second, caseCounts.length]) counts[index] += compared;
  });
  return counts;
}

/** Which way each line-up leans, along the split that best separates majorities from dissents. */
function mainDivide({ sides, caseCounts, justiceCount }: LineUps, random: Random): number[] {
  const centred = sides.map((own) => {
    const middle = mean(own.map(({ side }) => side));
    return own.map(({ justice, side }) => ({ justice, side: side - middle }));
  });
  const leanOf = (own: LineUps["sides"][number], leans: Float64Array): number =>
    own.reduce((sum, { justice, side }) => sum + side * leans[justice], 0);
  const multiply = (leans: Float64Array, product: Float64Array): void =>
    centred.forEach((own, kind) => {
      const lean = caseCounts[kind] * leanOf(own, leans);
      for (const { justice, side } of own) product[justice] += lean * side;
    });
  const wanted = { size: justiceCount, count: 1, iterations: START_ITERATIONS };
  const [leans] = leadingEigenvectors(multiply, wanted, random);
  // Only the sign is kept, since the justices of one era can dominate the vector.
  return centred.map((own) => START_LEAN * Math.sign(leanOf(own, leans)));
}
