// The sampler's shortcuts, checked against a plain Metropolis walk on the joint density as documented.
import { expect, test, vi } from "vitest";
import { fitRobust } from "@/lib/fees/methods/robust/fit-robust";
import { buildModel } from "@/lib/fees/methods/robust/model";
import { GRADES, PACT, rateEvidence, WILD } from "@/lib/fees/methods/robust/priors";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { quietComputation } from "@/lib/numerics/computation";
import { summarizeDraws } from "@/lib/numerics/diagnostics/summarize-draws";
import { Random } from "@/lib/numerics/random";
import { _, fromMatrix } from "./rating-sets";

// The walk is too slow for a matter large enough to have its scores read as ranges.
vi.mock("@/lib/fees/methods/robust/priors", async (original) => ({
  ...(await original()),
  TOO_COARSE: { sunkenPart: 0.2, splitFirms: 0, leastSide: 0 },
}));

const STEPS = 1_500_000;
const THINNING = 100;

/** With the learned rates integrated out, which leaves rising factorials. */
function logDensity(model, { logShares, scales, logNoises, logScores, grades, isOn }) {
  const { ballotCount, schemes } = model;
  const logCommon = logNoises[ballotCount];
  let density = -2.5 * logCommon - model.noisePriorSquares / (2 * Math.exp(logCommon));
  // The pooled firms' variance is integrated out, which leaves Student's t.
  let [squares, degrees] = [3, 3];
  logShares.forEach((logShare, firm) => {
    if (model.isPooled[firm]) [squares, degrees] = [squares + logShare * logShare, degrees + 1];
    else density -= (logShare * logShare) / 200;
  });
  density -= (degrees / 2) * Math.log(squares);
  const noises = [];
  for (let ballot = 0; ballot < ballotCount; ballot++) {
    const relative = Math.exp(logNoises[ballot]);
    density -= 6 * logNoises[ballot] + 6 / relative;
    noises.push(Math.exp(logCommon) * (model.ballotWeights[ballot] === 1 ? relative : 1));
  }

  let product = 1;
  const rulers = [];
  const counts = { pact: [50 * (1 - PACT.rate), 50 * PACT.rate], "self-promotion": [1, 1] };
  schemes.forEach((scheme, index) => {
    if (scheme.odds === undefined) product *= counts[scheme.kind][isOn[index]]++;
    else if (isOn[index]) product *= scheme.odds;
    if (isOn[index]) for (const rating of scheme.ratings) rulers[rating] = scheme;
  });
  const gradeCounts = GRADES.map(({ rate }) => rate * rateEvidence(grades.length));
  grades.forEach((grade, rating) => {
    const [ballot, ruler] = [model.ballotOf[rating], rulers[rating]];
    if (model.isGraded[rating]) product *= gradeCounts[grade]++;
    else if (grade > 0) product = 0;
    if (!ruler && grade === WILD) product *= model.extremities[rating];
    const own = ruler
      ? noises[ballot] + ruler.extraVariance
      : noises[ballot] * GRADES[grade].inflation + GRADES[grade].extraVariance;
    const variance = (own + model.zeroVariances[rating]) / model.ballotWeights[ballot];
    const fitted = logShares[model.firmOf[rating]] + scales[ballot] + (ruler?.shift ?? 0);
    if (logScores[rating] < model.lows[rating] || logScores[rating] > model.highs[rating])
      product = 0;
    density -= (logScores[rating] - fitted) ** 2 / (2 * variance);
    product /= Math.sqrt(variance);
  });
  return density + Math.log(product);
}

function walk(model, random) {
  const zeros = (length) => Array(length).fill(0);
  const state = {
    logShares: zeros(model.firmCount),
    scales: zeros(model.ballotCount).fill(-1.4),
    logNoises: [...zeros(model.ballotCount), -1],
    logScores: [...model.logScores],
    grades: zeros(model.firmOf.length),
    isOn: zeros(model.schemes.length),
  };
  const nudge = (value) => value + 0.4 * random.normal();
  const moves = [
    [state.logShares, nudge],
    [state.scales, nudge],
    [state.logNoises, nudge],
    [state.grades, () => random.below(GRADES.length)],
    [state.isOn, (value) => 1 - value],
    ...(model.isBound.includes(1) ? [[state.logScores, nudge]] : []),
  ];
  const draws = [];
  let current = logDensity(model, state);
  for (let step = -STEPS / 20; step < STEPS; step++) {
    const [values, propose] = moves[random.below(moves.length)];
    const index = random.below(values.length);
    const former = values[index];
    values[index] = propose(former);
    const proposed = logDensity(model, state);
    if (Math.log(random.uniform()) < proposed - current) current = proposed;
    else values[index] = former;
    if (step < 0 || step % THINNING !== 0) continue;
    const total = state.logShares.reduce((sum, value) => sum + Math.exp(value), 0);
    draws.push(...state.logShares.map((value) => Math.exp(value) / total));
  }
  return Float64Array.from(draws);
}

test.each([
  [
    "a doubtful pact, a self-rating and a weighted neutral",
    [
      [_, 28.1, 20.3, 11],
      [44.1, 45, 15, 12.1],
      [45.1, 27, _, 23],
      [33.1, _, 38, _],
      [_, 25.1, 21, 9],
    ],
  ],
  [
    "rounded scores, and a firm mostly on the lowest step",
    [
      [_, 55, 40, 5],
      [65, _, 30, 5],
      [50, 35, _, 15],
      [45, 35, 20, _],
      [40, 35, 20, 5],
    ],
  ],
])("the posterior matches, with %s", async (_name, rows) => {
  const weights = [{ rater: "N1", weight: 0.5 }];
  const { prepared } = prepareRatings({ ...fromMatrix(rows), weights, selfRatings: true });
  const { chains } = await fitRobust(prepared, { draws: 30_000 }, quietComputation(1));
  const ours = summarizeDraws(chains, 4);
  summarizeDraws([walk(buildModel(prepared), new Random(1))], 4).forEach((plain, firm) => {
    const error = Math.hypot(plain.simulationError, ours[firm].simulationError);
    expect(error).toBeLessThan(0.1 * plain.standardDeviation);
    expect(Math.abs(plain.mean - ours[firm].mean)).toBeLessThan(4 * error);
    expect(plain.standardDeviation / ours[firm].standardDeviation).toBeCloseTo(1, 1);
  });
});
