import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BucketSorter } from "@/lib/numerics/diagnostics/bucket-sorter";
import { judgeConvergence } from "@/lib/numerics/diagnostics/judge-convergence";
import { normalQuantile } from "@/lib/numerics/diagnostics/normal-quantile";
import { summarizeDraws } from "@/lib/numerics/diagnostics/summarize-draws";
import { Random } from "@/lib/numerics/random";

/** Four chains of a standard normal whose neighbouring draws have the given correlation. */
function autoregressive(correlation, length) {
  return [0, 1, 2, 3].map((stream) => {
    const random = new Random(7, stream);
    let value = random.normal();
    return Float64Array.from({ length }, () => {
      value = correlation * value + Math.sqrt(1 - correlation ** 2) * random.normal();
      return value;
    });
  });
}

describe("summarizeDraws", () => {
  it.each([0, 0.5, -0.3, 0.9, 0.995])(
    "finds the effective size at correlation %f",
    (correlation) => {
      const [summary] = summarizeDraws(autoregressive(correlation, 50_000), 1);
      const exact = (200_000 * (1 - correlation)) / (1 + correlation);
      expect(Math.abs(summary.bulkEss / exact - 1)).toBeLessThan(0.2);
      expect(Math.abs(summary.simulationError * Math.sqrt(exact) - 1)).toBeLessThan(0.12);
    },
  );

  it("reads rows of several quantities from chains of unequal length", () => {
    const chains = [Float64Array.of(1, 10, 2, 20, 3, 30), Float64Array.of(4, 40, 5, 50)];
    const [first, second] = summarizeDraws(chains, 2);
    expect([first.mean, first.median, second.mean]).toEqual([3, 3, 30]);
    expect(second.interval[0]).toBeCloseTo(11);
    expect(second.interval[1]).toBeCloseTo(49);
  });

  it("gives the same ranks' diagnostics after any rising transformation", () => {
    const chains = autoregressive(0.6, 2000);
    const [plain] = summarizeDraws(chains, 1);
    const [stretched] = summarizeDraws(
      chains.map((chain) => chain.map((x) => Math.exp(20 * x))),
      1,
    );
    expect([stretched.bulkEss, stretched.tailEss]).toEqual([plain.bulkEss, plain.tailEss]);
  });

  it.each([
    ["is shifted", (x) => x + 0.5],
    ["is wider", (x) => 2 * x],
    ["drifts", (x, index) => x + index / 500 - 1],
  ])("notices a chain that %s", (_, spoil) => {
    const chains = autoregressive(0, 1000);
    const run = { chains: 4, draws: 4000 };
    expect(judgeConvergence(summarizeDraws(chains, 1), run).sound).toBe(true);
    chains[0] = chains[0].map(spoil);
    expect(judgeConvergence(summarizeDraws(chains, 1), run).warnings[0]).toMatch(/disagree/);
  });

  it("calls neither a handful of draws nor a divergence sound", () => {
    const few = judgeConvergence(summarizeDraws(autoregressive(0, 1), 1), { chains: 4, draws: 4 });
    expect(few.sound).toBe(false);
    expect(JSON.parse(JSON.stringify(few))).toEqual(few);
    const summaries = summarizeDraws(autoregressive(0, 1000), 1);
    expect(judgeConvergence(summaries, { chains: 4, draws: 4000, divergences: 1 }).sound).toBe(
      false,
    );
  });
});

it("sorts any finite numbers as the built-in sort does", () => {
  const number = fc.oneof(fc.double({ noNaN: true, noDefaultInfinity: true }), fc.nat(3));
  fc.assert(
    fc.property(fc.array(number, { minLength: 1, maxLength: 300, size: "max" }), (numbers) => {
      const values = Float64Array.from(numbers, (value) => value + 0);
      const sorter = new BucketSorter(values.length);
      sorter.sort(values);
      expect(sorter.sorted).toEqual(values.toSorted());
      expect(Float64Array.from(sorter.origins, (origin) => values[origin])).toEqual(sorter.sorted);
    }),
    { seed: 1 },
  );
});

it("matches tabulated normal quantiles", () => {
  expect(normalQuantile(0.975)).toBeCloseTo(1.959963985, 7);
  expect(normalQuantile(0.6)).toBeCloseTo(0.253347103, 7);
  expect(normalQuantile(1e-6)).toBeCloseTo(-4.753424309, 7);
});
