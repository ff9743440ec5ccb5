import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkCollusion } from "@/lib/fees/collusion/check-collusion";
import { findPatterns } from "@/lib/fees/collusion/find-patterns";
import { fitFromScratch } from "@/lib/fees/collusion/model/honest-fit";
import { layOut } from "@/lib/fees/collusion/model/layout";
import { readScores } from "@/lib/fees/collusion/model/readings";
import { describeChance, describeFinding, describeStake } from "@/lib/fees/collusion/wording";
import { fitLogRatios } from "@/lib/fees/least-squares/fit-log-ratios";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { informedFit } from "@/lib/fees/simulation/measures";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import {
  changeBallots,
  HONEST_MATTERS,
  withCopiedBallot,
  withReversedBallot,
} from "../../support/rough-matters";

const find = (matter, seed = 1) =>
  findPatterns(prepareRatings(matter).prepared, quietComputation(seed));
const check = (matter, method = "robust") =>
  checkCollusion({ ...matter, weights: [], method, draws: 800 }, quietComputation(1));
const schemersOf = (matter) => matter.schemers.map((firm) => matter.firms[firm]).sort();
const scheme = (name, firms = 20, options = {}) =>
  simulateMatter({ firms, scheme: name, seed: 3, ...options });

describe("each scheme is one finding that names its raters", () => {
  test.each([
    ["pair", scheme("paper-pair", 10)],
    ["ring", scheme("ring")],
    ["cycle", scheme("cycle")],
    ["mark-down", scheme("sabotage")],
    ["self-rating", scheme("self-ratings", 20, { factor: 6 })],
    ["far-ballot", withReversedBallot(20, 3)],
    ["near-copy", withCopiedBallot(20, 3, [4, 5])],
  ])("%s", async (kind, matter) => {
    const found = await find(matter);
    expect(found.map((finding) => [finding.kind, finding.firms])).toEqual([
      [kind, schemersOf(matter)],
    ]);
    expect(found[0].pValue).toBeLessThanOrEqual(0.05);
    expect(describeFinding(found[0])).toContain(schemersOf(matter)[0]);
  });

  test("two separate schemes come strongest first", async () => {
    const ring = scheme("ring", 30);
    const pair = ring.firms.filter((firm) => !schemersOf(ring).includes(firm)).slice(0, 2);
    const raise = (rating) =>
      pair.includes(rating.rater) && pair.includes(rating.rated)
        ? { ...rating, score: 5 * rating.score }
        : rating;
    const found = await find({ ...ring, ratings: ring.ratings.map(raise) });
    expect(found.map(({ firms }) => firms)).toEqual([schemersOf(ring), pair]);
  });
});

describe("honest matters", () => {
  test.each(Object.entries(HONEST_MATTERS))("rarely give a finding: %s", async (_, draw) => {
    let alarms = 0;
    for (let seed = 0; seed < 100; seed++)
      alarms += Number((await find(draw(6 + (seed % 10), seed), seed)).length > 0);
    // At a true rate of 5%, more than nine in 100 would come once in 35 tries.
    expect(alarms).toBeLessThanOrEqual(9);
  });

  test("ballots that agree exactly are not copies", async () => {
    expect(await find(scheme("none", 20, { noise: 0 }))).toEqual([]);
  });

  test("two even splits are not copies", async () => {
    const matter = scheme("none");
    const evenSplit = (rater) =>
      matter.firms.slice(5, 15).map((rated) => ({ rater, rated, score: 10 }));
    const found = await find(
      changeBallots(matter, (ballot, firm) => (firm > 17 ? evenSplit(matter.firms[firm]) : ballot)),
    );
    expect(found.map(({ kind }) => kind)).not.toContain("near-copy");
  });

  test("any linked ballots, however odd, give finite figures", async () => {
    const score = fc.oneof(
      fc.integer({ min: 0, max: 3 }),
      fc.double({ min: 1e-3, max: 1e6, noNaN: true }),
    );
    const odd = fc.tuple(
      fc.integer({ min: 3, max: 8 }),
      fc.array(score, { minLength: 64, maxLength: 64 }),
    );
    await fc.assert(
      fc.asyncProperty(odd, async ([count, scores]) => {
        const firms = Array.from({ length: count }, (_, firm) => `F${firm}`);
        const ratings = firms.flatMap((rater, row) =>
          firms.map((rated, column) => ({
            rater,
            rated,
            score: scores[8 * row + column] + Number(column === (row + 1) % count),
          })),
        );
        const result = await check(
          { firms, neutrals: [], ratings, selfRatings: count % 2 === 0 },
          "pairwise",
        );
        expect(JSON.parse(JSON.stringify(result))).toEqual(result);
      }),
      { seed: 1, numRuns: 40 },
    );
  });
});

describe("pricing", () => {
  test("face value is what least squares pays beyond the informed fit, and little of it remains", async () => {
    const matter = scheme("ring");
    const [finding] = (await check(matter)).findings;
    const [believed, informed] = [
      fitLogRatios(prepareRatings(matter).prepared),
      informedFit(matter),
    ];
    const gain = matter.schemers.reduce((sum, firm) => sum + believed[firm] - informed[firm], 0);
    expect(finding.gainShare).toBeCloseTo(gain, 9);
    expect(finding.stake.atFaceValue).toBeCloseTo(gain, 9);
    expect(Math.abs(finding.stake.underMethod)).toBeLessThan(gain / 3);
    expect(describeFinding(finding)).toMatch(
      /rated each other at about (2\.[5-9]|3(\.[0-5])?) times/,
    );
    expect(describeChance(finding)).toContain("none showed");
    expect(
      describeStake({ ...finding, stake: { atFaceValue: 0.01234, underMethod: -0.0005 } }, 1e10),
    ).toBe(
      "Taken at face value, these ratings would move about $1,200,000 to these firms. Under the matter's method they move about $50,000 the other way.",
    );
  });

  test("a mark-down is priced by its victim's loss", async () => {
    const [finding] = (await check(scheme("sabotage"), "pairwise")).findings;
    expect(finding.stake.atFaceValue).toBeGreaterThan(finding.gainShare);
    expect(describeStake(finding)).toContain("of the fund away from Firm 01");
  });
});

test("an award that rests on one rater is a weakness and no finding", async () => {
  const matter = changeBallots(scheme("none"), (ballot, firm) =>
    firm === 0 ? [...ballot, { ...ballot[0], rated: "Newcomer" }] : ballot,
  );
  const { findings, weaknesses } = await check({ ...matter, firms: [...matter.firms, "Newcomer"] });
  expect(findings).toEqual([]);
  expect(weaknesses).toContainEqual({ rater: "Firm 01", firms: ["Newcomer"] });
});

test("the order of the ratings and the scale of a ballot change nothing", async () => {
  const matter = scheme("paper-pair", 10);
  const rescaled = changeBallots(matter, (ballot, firm) =>
    ballot.map((rating) => ({ ...rating, score: rating.score * 2 ** firm })),
  );
  expect(
    await find({
      ...rescaled,
      firms: matter.firms.toReversed(),
      ratings: rescaled.ratings.toReversed(),
    }),
  ).toEqual(await find(matter));
});

describe("the honest fit", () => {
  test("recovers the simulated shares and noise", () => {
    const matter = scheme("none", 60);
    const { prepared } = prepareRatings(matter);
    const layout = layOut(prepared);
    const fit = fitFromScratch(
      layout,
      readScores(
        layout,
        prepared.ballots.flatMap(({ scores }) => scores),
      ),
    );
    const { firmLevels } = fit.asStart();
    const total = firmLevels.reduce((sum, level) => sum + Math.exp(level), 0);
    const misallocated = firmLevels.reduce(
      (sum, level, firm) => sum + Math.abs(Math.exp(level) / total - matter.trueShares[firm]) / 2,
      0,
    );
    expect(misallocated).toBeLessThan(0.035);
    expect(Math.sqrt(fit.typicalVariance)).toBeCloseTo(0.23, 1);
  });
});
