import { describe, expect, it } from "vitest";
import { parseOptions } from "@/lib/analyses/options";
import { isOn } from "@/lib/analyses/publication-bias/case-table";
import definition from "@/lib/analyses/publication-bias/definition";
import { toDesign } from "@/lib/analyses/publication-bias/design";
import example from "@/lib/analyses/publication-bias/example";
import { ListingModel } from "@/lib/analyses/publication-bias/listing-model";
import { polynomialRoot } from "@/lib/analyses/publication-bias/polynomial-root";
import { readCases } from "@/lib/analyses/publication-bias/read-cases";
import {
  SIMULATED_COLUMNS,
  simulateCases,
  TRUE_RATE,
} from "@/lib/analyses/publication-bias/simulate-cases";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { quietComputation } from "@/lib/numerics/computation";
import { sourceFromText } from "@/lib/tables/source";
import { gradientError } from "../../support/gradient-error";

const SIMULATED = simulateCases("moderate bias", 250, 1);
const PLAIN = { outcome: "won", lists: ["a", "b", "c"] };
const LEVELLED = { ...PLAIN, case: "id", level: "court" };

const optionsFrom = (given) => parseOptions(definition, given, ({ key }) => key);

async function analyse(text, given) {
  const file = { input: "cases", source: sourceFromText("cases.csv", text), answers: {} };
  return runAnalysis(definition, [file], optionsFrom(given), quietComputation(1));
}

function read(text, given) {
  const file = { ...sourceFromText("cases.csv", text), reading: { limits: DATA_FILE_LIMITS } };
  return readCases(file, optionsFrom(given));
}

function expectCovers({ interval: [low, high] }, truth) {
  expect(low).toBeLessThan(truth);
  expect(high).toBeGreaterThan(truth);
}

/** The expected counts of 30,000 wins and 70,000 losses, each on each list with a chance by outcome. */
function expectedPatterns(winChance, lossChance) {
  const rows = [
    [1, 30_000, winChance],
    [0, 70_000, lossChance],
  ].flatMap(([won, cases, chance]) =>
    [1, 2, 3, 4, 5, 6, 7].map((listing) => {
      const listed = [0, 1, 2].map((list) => Number(isOn(listing, list)));
      const count = listed.reduce((product, on) => product * (on ? chance : 1 - chance), cases);
      return [won, ...listed, Math.round(count)].join();
    }),
  );
  return ["won,a,b,c,n", ...rows].join("\n");
}

describe("the model", () => {
  it.each([
    ["conditional", false, "official"],
    ["conditional", true, "small_a"],
    ["conditional", false, undefined],
    ["paper", true, "official"],
  ])(
    "has the gradient of its density (%s, bias by level %s, official %s)",
    async (estimator, byLevel, official) => {
      const table = await read(SIMULATED, { ...SIMULATED_COLUMNS, official });
      expect(gradientError(new ListingModel(toDesign(table, estimator, byLevel)), 2)).toBeLessThan(
        1e-5,
      );
    },
  );

  it("gives a case the likelihood of equation 1.3, over its chance of being seen", () => {
    const [bias, trial, unpublished, published, spread] = [
      -0.7,
      0.4,
      [-1, -2, 0.3],
      [-1, 1.5, 0.2],
      1.3,
    ];
    const position = Float64Array.of(
      bias,
      trial,
      -trial,
      ...unpublished,
      ...published.slice(1),
      spread,
    );
    const chanceOf = (listings) => {
      let total = 0;
      for (let effect = -10; effect < 10; effect += 0.01) {
        let product = (0.01 * Math.exp(-(effect ** 2) / 2)) / Math.sqrt(2 * Math.PI);
        listings.forEach((listing, level) =>
          (isOn(listing, 0) ? published : unpublished).forEach((listEffect, list) => {
            const odds = Math.exp(bias + spread * effect + listEffect + (level ? -trial : trial));
            product *= (isOn(listing, list) ? odds : 1) / (1 + odds);
          }),
        );
        total += product;
      }
      return total;
    };
    const densityWith = (count) => {
      const patterns = [
        { outcome: 1, listings: [0b001, 0], count: 1 },
        { outcome: 1, listings: [0b011, 0b100], count },
      ];
      const table = { lists: PLAIN.lists, official: 0, levels: ["first", "second"], patterns };
      const model = new ListingModel(toDesign(table, "conditional", false));
      return model.logDensity(position, new Float64Array(position.length));
    };
    const exact = Math.log(chanceOf([0b011, 0b100]) / (1 - chanceOf([0, 0])));
    expect(densityWith(2) - densityWith(1)).toBeCloseTo(exact, 5);
  });

  it("solves the paper's polynomial, or finds that it has no root", () => {
    // An official list with chance 0.2, and two with 0.3 and 0.1 for other cases, see 49.6% of all.
    const amongSeenUnpublished = (chance) => (0.8 * chance) / (0.496 - 0.2);
    const rates = Float64Array.of(
      0.2 / 0.496,
      amongSeenUnpublished(0.3),
      amongSeenUnpublished(0.1),
    );
    expect(polynomialRoot(rates, 0)).toBeCloseTo(0.496, 10);
    expect(polynomialRoot(Float64Array.of(0.5 / 0.75, 0.5 / 0.75), -1)).toBeCloseTo(0.75, 10);
    expect(polynomialRoot(Float64Array.of(0.5, 0.4), -1)).toBe(0);
  });
});

describe("the estimates", () => {
  it.each(["conditional", "paper"])(
    "%s recovers the rate behind exact counts",
    async (estimator) => {
      const { result } = await analyse(expectedPatterns(0.2, 0.4), {
        ...PLAIN,
        count: "n",
        estimator,
      });
      expect(result.observedRate).toBeCloseTo(14_640 / (14_640 + 54_880), 10);
      expect(result.correctedRate.estimate).toBeCloseTo(0.3, 1.8);
      expect(result.totalCases.estimate / 100_000).toBeCloseTo(1, 1.5);
      expect(result.diagnostics.sound).toBe(true);
    },
  );

  it("finds what was planted in the example", async () => {
    const { files, options } = example();
    const { result, headline, warnings, picture } = await analyse(files[0].text, options);
    expectCovers(result.correctedRate, TRUE_RATE);
    expectCovers(result.totalCases, 1000);
    expect(headline).toMatch(/less likely to be listed/);
    expect(warnings).toEqual([]);
    expect(JSON.parse(JSON.stringify(picture))).toEqual(picture);
  });

  it("tells a bias at trial from none on appeal", async () => {
    const text = simulateCases("trial bias only", 10_000, 1);
    const { result } = await analyse(text, { ...SIMULATED_COLUMNS, biasByLevel: true, draws: 800 });
    const [appeal, trial] = result.biasByLevel;
    expect([appeal.level, trial.level]).toEqual(["appeal", "trial"]);
    expectCovers(appeal, 0);
    expectCovers(trial, Math.log(0.001 / 0.005));
    expect(trial.interval[1]).toBeLessThan(-1);
  });

  it("reports the draws for which the paper's polynomial has no root", async () => {
    const options = { ...SIMULATED_COLUMNS, estimator: "paper", draws: 800 };
    const { result, warnings } = await analyse(simulateCases("strong bias", 250, 1), options);
    expect(result.rootlessShare).toBeGreaterThan(0.025);
    expect(result.diagnostics.sound).toBe(false);
    expect(warnings.join()).toMatch(/no solution in \d+% of the draws/);
  });

  it("warns of a list that is copied but not named as official", async () => {
    const { warnings } = await analyse(SIMULATED, {
      ...SIMULATED_COLUMNS,
      official: undefined,
      draws: 100,
    });
    expect(warnings.join()).toMatch(/name .official. as the official reporter/);
  });

  it("leaves out cases on no list, and says so", async () => {
    const text = `${expectedPatterns(0.2, 0.4)}\n1,0,0,0,15360`;
    const { result, warnings } = await analyse(text, { ...PLAIN, count: "n", draws: 100 });
    expect(result.seenCases.withOutcome).toBe(14_640);
    expect(warnings).toContain("15,360 cases are on no list, and so left out.");
  });
});

describe("reading", () => {
  it("reads counts, single rows, ticks and words alike", async () => {
    const counted = await read("won,a,b,c,n\n1,1,1,0,2\n0,0,0,1,1\n0,1,1,1,0", {
      ...PLAIN,
      count: "n",
    });
    expect(await read("won,a,b,c\nno,0,0,1\nyes,1,1,0\nYes,1,1,0", PLAIN)).toEqual(counted);
    const worded = "won,a,b,c\nAdmitted,x,x,\nexcluded,,,x\nadmitted,x,x,";
    expect(await read(worded, { ...PLAIN, outcomeIs: "admitted" })).toEqual(counted);
  });

  it("does not depend on the order of rows, or on rows for levels that no list has", async () => {
    const [header, ...rows] = SIMULATED.trim().split(/\r?\n/);
    const blank = rows.at(-1).replace(/appeal,(\d).*/, "Trial.,$1,0,0,0,0,0,0");
    const shuffled = [header, blank, ...rows.toReversed()].join("\n");
    expect(await read(shuffled, SIMULATED_COLUMNS)).toEqual(
      await read(SIMULATED, SIMULATED_COLUMNS),
    );
  });

  it.each([
    ["one list", "won,a\n1,1", { ...PLAIN, lists: ["a"] }, /at least two lists/],
    [
      "a constant outcome",
      "won,a,b,c\n1,1,1,0\n1,0,1,1",
      PLAIN,
      /Every listed case has the outcome/,
    ],
    ["lists that never overlap", "won,a,b,c\n1,1,0,0\n0,0,1,0", PLAIN, /never overlap/],
    [
      "overlap that copying explains",
      "won,a,b,c\n1,1,1,1\n0,0,1,0",
      { ...PLAIN, official: "a" },
      /may have copied/,
    ],
    ["an official list that is no list", "", { ...PLAIN, official: "d" }, /one of the lists/],
    ["levels without cases", "", { ...PLAIN, level: "court" }, /which rows are one case/],
    ["a column used twice", "", { ...PLAIN, count: "A" }, /two different purposes/],
    ["a blank beside a no", "won,a,b,c\n1,1,,0\n0,1,0,1", PLAIN, /row 2, column 3: .* is empty/],
    [
      "a case with two outcomes",
      "id,court,won,a,b,c\nk,trial,1,1,1,0\nk,appeal,0,1,0,0",
      LEVELLED,
      /row 3, column 3: .*another outcome/,
    ],
    [
      "a repeated row",
      "id,court,won,a,b,c\nk,trial,1,1,1,0\nk,Trial,1,1,0,0",
      LEVELLED,
      /row 3, column 1: .*already has a row/,
    ],
  ])("refuses %s", async (_, text, options, message) => {
    await expect(analyse(text, options)).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(message),
    });
  });
});
