import { describe, expect, it } from "vitest";
import definition from "@/lib/analyses/vote-forecast/definition";
import { paperForecast } from "@/lib/analyses/vote-forecast/paper-forecast";
import { SIMULATED_BENCH, simulateCourt } from "@/lib/citations/simulate-court";
import { mean } from "@/lib/numerics/vectors";
import { analyseFiles, rewrite } from "./court-files";

const { cases, votes, pending, citations, truth } = simulateCourt({
  terms: 12,
  casesPerTerm: 30,
  seed: 5,
});
const LAST_TERM = "1991";

const forecast = async (files = {}, options = {}) =>
  (
    await analyseFiles(
      definition,
      { cases, votes, pending, ...files },
      { backTestTerms: 0, ...options },
    )
  ).result;
const lastTermOf = (csv) => rewrite(csv, (rows) => rows.filter(({ term }) => term === LAST_TERM));

describe("forecasts from the record", () => {
  it("learn who leans which way, and are calibrated", async () => {
    const { forecasts, backTest } = await forecast({}, { backTestTerms: 7 });
    const chanceOf = (justice, direction) => {
      const ids = truth
        .filter(({ facts }) => facts.lcDispositionDirection === direction)
        .map(({ facts }) => facts.caseId);
      return mean(
        forecasts
          .filter((one) => one.justice === justice && ids.includes(one.caseId))
          .map(({ reverse }) => reverse),
      );
    };
    expect(forecasts).toHaveLength(30 * SIMULATED_BENCH.length);
    expect(chanceOf("Justice I", 1) - chanceOf("Justice A", 1)).toBeGreaterThan(0.45);
    expect(chanceOf("Justice A", 2) - chanceOf("Justice I", 2)).toBeGreaterThan(0.45);
    expect(backTest.accuracy).toBeGreaterThan(backTest.alwaysReverse.accuracy + 0.08);
    const gaps = backTest.calibration.map(
      (bin) => (bin.votes / backTest.votes) * Math.abs(bin.forecast - bin.observed),
    );
    expect(gaps.reduce((sum, gap) => sum + gap)).toBeLessThan(0.05);
  });

  it("are blind to the pending cases' own decisions, and are what the back-test scores", async () => {
    const decidedToo = await forecast({ pending: lastTermOf(cases) });
    const blind = await forecast({
      cases: rewrite(cases, (rows) => rows.filter(({ term }) => term !== LAST_TERM)),
      votes: rewrite(votes, (rows) => rows.filter(({ caseId }) => !caseId.startsWith(LAST_TERM))),
      pending: rewrite(lastTermOf(cases), (rows) =>
        rows.map((row) => ({ ...row, partyWinning: "", decisionDirection: "" })),
      ),
    });
    expect(decidedToo.forecasts).toEqual(blind.forecasts);
    expect(decidedToo).toMatchObject({ leftOutCases: 30, warnings: [] });

    const reversals = truth
      .filter(({ facts }) => String(facts.term) === LAST_TERM)
      .flatMap(({ reverses }) => reverses);
    const brier = mean(
      blind.forecasts.map(({ reverse }, at) => (reverse - Number(reversals[at])) ** 2),
    );
    expect((await forecast({}, { backTestTerms: 1 })).backTest.brier).toBeCloseTo(brier, 3);
  });

  it("match names and codes however they were saved", async () => {
    const respelled = rewrite(votes, (rows) =>
      rows.map((row, at) =>
        at % 2
          ? row
          : {
              ...row,
              justiceName: row.justiceName.replace(" ", "\u00a0"),
              majority: `${row.majority}.0`,
            },
      ),
    );
    expect(await forecast({ votes: respelled })).toEqual(await forecast());
  });

  it("take a given bench, a new justice included, and a pending file of ids alone", async () => {
    const { forecasts, warnings } = await forecast(
      { pending: "caseId\nnew" },
      { bench: "justice a,Newcomer" },
    );
    expect(forecasts.map(({ justice }) => justice)).toEqual(["Justice A", "Newcomer"]);
    expect(forecasts[1].reverse).toBeGreaterThan(0.45);
    expect(forecasts[1].reverse).toBeLessThan(0.7);
    expect(warnings).toEqual([
      expect.stringContaining("lcDispositionDirection"),
      expect.stringContaining("Newcomer"),
    ]);
  });

  it("use citations only where given, and report stand-ins apart", async () => {
    const options = { backTestTerms: 1, standIn: true };
    const plain = await forecast({}, { backTestTerms: 1 });
    const stoodIn = await forecast({ citations }, options);
    expect(stoodIn.forecasts).toEqual(plain.forecasts);
    expect(stoodIn.backTest).toEqual(plain.backTest);
    expect(stoodIn.standInTest.withMap.brier).not.toBe(plain.backTest.brier);
    expect(stoodIn.standInTest.paper.brier).toBeGreaterThan(plain.backTest.brier);

    const placed = await forecast({ citations: `${citations}1992-001,1985-003\n` });
    expect(placed.placedCases).toBe(1);
    expect(placed.forecasts[0].reverse).not.toBe(plain.forecasts[0].reverse);
  }, 30_000);

  it.each([
    [{ cases: "caseId,term\na,1" }, {}, 'There is no column "partyWinning"'],
    [{ votes: "caseId,justiceName,majority\nx,A,2" }, {}, "No earlier case"],
    [{}, { method: "paper" }, "needs a file of citations"],
    [{ citations }, { method: "paper" }, "none does"],
  ])("refuse case %#", async (files, options, message) => {
    await expect(forecast(files, options)).rejects.toThrow(message);
  });
});

describe("the paper's procedure", () => {
  function chanceAfter(past: { ideology: number; joined: boolean }[]) {
    const subject = { id: "pending" };
    const map = {
      cases: past.map((_, at) => ({ caseId: String(at) })),
      fixed: { ideology: { intercept: 0.8, positions: past.map(({ ideology }) => ideology) } },
      placements: new Map([[subject, { ideology: 0.3 }]]),
    };
    const sides = new Map(past.map(({ joined }, at) => [String(at), new Map([["A", joined]])]));
    return paperForecast({ sittings: [{ subject, justices: ["A"] }] }, map, sides)[0][0];
  }
  const past = [
    { ideology: -1, joined: true },
    { ideology: 0.5, joined: false },
    { ideology: 0, joined: true },
  ];

  it("equals the ratio of the paper's two products", () => {
    let [affirm, reverse] = [1, 1];
    for (const { ideology, joined } of past) {
      const alike = 1 / (1 + Math.exp((0.3 - ideology) ** 2 - 0.8));
      affirm *= joined ? alike : 1 - alike;
      reverse *= joined ? 1 - alike : alike;
    }
    expect(chanceAfter(past)).toBeCloseTo(reverse / (affirm + reverse), 12);
  });

  it("survives a career long enough for both products to underflow", () => {
    const balanced = Array.from({ length: 4000 }, (_, at) => ({
      ideology: 1,
      joined: at % 2 === 0,
    }));
    expect(chanceAfter([...past, ...balanced])).toBeCloseTo(chanceAfter(past), 9);
  });
});
