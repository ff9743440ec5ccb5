import { describe, expect, it } from "vitest";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { buildModel } from "@/lib/fees/methods/bayesian/build-model";
import {
  fitCollusionResistant,
  fitCompositional,
  fitLinear,
} from "@/lib/fees/methods/bayesian/fit-bayesian";
import { toModelData } from "@/lib/fees/methods/bayesian/model-data";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { misallocated } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { gradientError } from "../../support/gradient-error";
import { matrixRatings, SIMULATION_1, SIMULATION_2 } from "../../support/paper-tables";

const METHODS = [
  ["linear", fitLinear],
  ["compositional", fitCompositional],
  ["collusion-resistant", fitCollusionResistant],
];

const prepare = (ratings) => prepareRatings(ratings).prepared;
const exactBallots = (shares) => shares.map((_, rater) => shares.with(rater, 0));

describe.each(METHODS)("%s", (method, fitMethod) => {
  const fit = (ratings, options = {}) => fitMethod(prepare(ratings), options, quietComputation(3));
  const modelOf = (ratings) => buildModel({ method, data: toModelData(ratings) });

  it.each([
    ["a weighted rater", { ...SIMULATION_2, weights: [{ rater: "Firm 004", weight: 7.5 }] }],
    ["short and long ballots", simulateMatter({ firms: 10, scheme: "paper-pair", seed: 1 })],
    ["self-ratings", simulateMatter({ firms: 12, scheme: "self-ratings", seed: 1 })],
    [
      "over 30 firms",
      {
        ...simulateMatter({ firms: 31, scheme: "ring", seed: 1 }),
        weights: [{ rater: "Firm 02", weight: 7.5 }],
      },
    ],
  ])("has the gradient of its density, with %s", (_, ratings) => {
    expect(gradientError(modelOf(prepare(ratings)), 1)).toBeLessThan(1e-5);
  });

  it("counts a weight of two as two ballots", () => {
    const { firms, ballots } = prepare(SIMULATION_2);
    const [weighted, doubled] = [
      ballots.with(0, { ...ballots[0], weight: 2 }),
      [...ballots, ballots[0]],
    ].map((own) => {
      const model = modelOf({ firms, ballots: own });
      const position = Float64Array.from({ length: model.dimension }, (_, at) => Math.sin(at));
      return model.logDensity(position, new Float64Array(model.dimension));
    });
    expect(weighted).toBeCloseTo(doubled, 6);
  });

  it("is sound on the paper's tables, and near its results", async () => {
    // Tables 2.2 and 2.4, rows "Bayes Linear" and "Bayes Comp".
    const published =
      method === "linear"
        ? [
            [0.49, 0.21, 0.21, 0.09],
            [0.28, 0.28, 0.11, 0.17, 0.08, 0.08],
          ]
        : [
            [0.41, 0.28, 0.24, 0.06],
            [0.32, 0.28, 0.14, 0.15, 0.05, 0.05],
          ];
    for (const [table, ratings] of [SIMULATION_1, SIMULATION_2].entries()) {
      const { shares, diagnostics } = await fit(ratings);
      expect(diagnostics).toMatchObject({ sound: true, divergences: 0 });
      shares.forEach((share, firm) =>
        expect(Math.abs(share - published[table][firm])).toBeLessThan(0.04),
      );
    }
  });

  it("follows ballots that agree exactly", async () => {
    const truth = [0.4, 0.3, 0.2, 0.1];
    const { shares, diagnostics } = await fit(matrixRatings(exactBallots(truth)));
    expect(diagnostics.sound).toBe(true);
    shares.forEach((share, firm) => expect(Math.abs(share - truth[firm])).toBeLessThan(0.001));
  });

  it("treats no firm as special", async () => {
    const renamed = (name) => `Firm ${9 - Number(name.slice(5))}`;
    const { firms, ratings } = SIMULATION_2;
    const forward = await fit(SIMULATION_2);
    const backward = await fit({
      firms: firms.map(renamed),
      neutrals: [],
      ratings: ratings.map(({ rater, rated, score }) => ({
        rater: renamed(rater),
        rated: renamed(rated),
        score,
      })),
    });
    backward.shares.toReversed().forEach((share, firm) => {
      expect(Math.abs(share - forward.shares[firm])).toBeLessThan(
        5 * forward.simulationErrors[firm],
      );
    });
  });

  it("keeps the draws asked for, each adding to one, and says when the covariance is diagonal", async () => {
    const matter = simulateMatter({ firms: 31, scheme: "none", seed: 2 });
    const { chains, shares, notices, diagnostics } = await fit(matter, { draws: 102 });
    expect(chains.map((chain) => chain.length / 31)).toEqual([26, 26, 25, 25]);
    expect(chains[3].slice(-31).reduce((sum, share) => sum + share)).toBeCloseTo(1, 12);
    expect(misallocated(shares, matter.trueShares)).toBeLessThan(0.07);
    expect(notices.map(({ code }) => code)).toEqual(
      method === "linear" ? [] : ["diagonal-covariance"],
    );
    expect(diagnostics.sound).toBe(false);
  });
});

it("discounts the one ballot that departs from all the others", async () => {
  const truth = [0.25, 0.2, 0.15, 0.12, 0.1, 0.08, 0.06, 0.04];
  const ballots = exactBallots(truth);
  ballots[0][1] *= 5;
  const ratings = prepare(matrixRatings(ballots));
  const { shares, diagnostics } = await fitCollusionResistant(ratings, {}, quietComputation(3));
  expect(diagnostics.sound).toBe(true);
  expect(fitLogRatios(ratings)[1]).toBeGreaterThan(0.23);
  expect(shares[1]).toBeCloseTo(0.2, 2.5);
});
