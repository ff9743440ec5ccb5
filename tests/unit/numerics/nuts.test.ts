import { describe, expect, it } from "vitest";
import { quietComputation } from "@/lib/numerics/computation";
import { chainTask } from "@/lib/numerics/nuts/chain-task";
import { sample } from "@/lib/numerics/nuts/sample";

function run(model, options = {}, computation = quietComputation(11)) {
  const report = (position, quantities) => quantities.set(position);
  const task = chainTask("test", () => ({ quantityCount: model.dimension, report, ...model }));
  return sample(task, null, options, computation);
}

function normal(scales) {
  return {
    dimension: scales.length,
    logDensity(position, gradient) {
      let density = 0;
      for (let at = 0; at < scales.length; at++) {
        gradient[at] = -position[at] / (scales[at] * scales[at]);
        density += (position[at] * gradient[at]) / 2;
      }
      return density;
    },
  };
}

function expectMean(summary, exact) {
  expect(Math.abs(summary.mean - exact)).toBeLessThan(4 * summary.simulationError);
}

describe("sample", () => {
  it("recovers a thousand normals whose scales span four powers of ten", async () => {
    const scales = Array.from({ length: 1000 }, (_, at) => 10 ** ((at % 5) - 2));
    const { summaries, diagnostics } = await run(normal(scales));
    expect(diagnostics.sound).toBe(true);
    expect(diagnostics.minBulkEss).toBeGreaterThanOrEqual(2000);
    const variances = summaries.map(
      ({ standardDeviation }, at) => (standardDeviation / scales[at]) ** 2,
    );
    expect(variances.reduce((sum, variance) => sum + variance) / 1000).toBeCloseTo(1, 2);
  });

  it("recovers a skewed distribution: the logarithm of a gamma variable", async () => {
    const { summaries } = await run(
      {
        dimension: 1,
        quantityCount: 2,
        logDensity([x], gradient) {
          gradient[0] = 2 - Math.exp(x);
          return 2 * x - Math.exp(x);
        },
        report: ([x], quantities) => quantities.set([x, Math.exp(x)]),
      },
      { draws: 200_000 },
    );
    // The digamma function at 2, the shape, and the quantiles of a chi-square with 4 degrees, halved.
    expectMean(summaries[0], 0.4227843);
    expectMean(summaries[1], 2);
    expect(summaries[1].interval[0]).toBeCloseTo(0.2422, 1.8);
    expect(summaries[1].interval[1]).toBeCloseTo(5.5716, 0.8);
  });

  it("learns a correlation of 0.999 and then takes few steps", async () => {
    let steps = 0;
    const { summaries, diagnostics } = await run({
      dimension: 2,
      quantityCount: 1,
      isCorrelated: true,
      logDensity([x, y], gradient) {
        steps++;
        gradient.set([0.999 * y - x, 0.999 * x - y].map((pull) => pull / (1 - 0.999 ** 2)));
        return (x * gradient[0] + y * gradient[1]) / 2;
      },
      report: ([x, y], quantities) => quantities.set([x * y]),
    });
    expectMean(summaries[0], 0.999);
    expect(steps / diagnostics.draws).toBeLessThan(10);
  });

  it("does not call Neal's funnel sound", async () => {
    const { diagnostics } = await run(
      {
        dimension: 10,
        logDensity(position, gradient) {
          const precision = Math.exp(-position[0]);
          let squares = 0;
          for (let at = 1; at < 10; at++) {
            gradient[at] = -position[at] * precision;
            squares += position[at] ** 2 * precision;
          }
          gradient[0] = -position[0] / 9 - 4.5 + squares / 2;
          return -(position[0] ** 2) / 18 - 4.5 * position[0] - squares / 2;
        },
      },
      { draws: 4000 },
    );
    expect(diagnostics.sound).toBe(false);
  });

  it("counts steps off the edge of a distribution as divergences", async () => {
    const { logDensity } = normal([1]);
    const cliff = (position, gradient) =>
      position[0] > 1.5 ? NaN : logDensity(position, gradient);
    const { diagnostics } = await run({ dimension: 1, logDensity: cliff });
    expect(diagnostics.divergences).toBeGreaterThan(0);
    expect(diagnostics.sound).toBe(false);
  });

  it.each([1, 3, 1001])("keeps exactly %i draws", async (draws) => {
    const { chains, diagnostics } = await run(normal([1, 2]), { draws });
    expect(chains.flatMap((chain) => [...chain])).toHaveLength(2 * draws);
    expect(diagnostics.draws).toBe(draws);
  });

  it("gives the same draws in whatever order the chains run", async () => {
    const map = async (task, inputs) =>
      inputs
        .toReversed()
        .map((input) => task.run(structuredClone(input)))
        .toReversed();
    const backward = await run(normal([1, 2]), {}, { ...quietComputation(11), map });
    expect(backward).toEqual(await run(normal([1, 2])));
  });

  it("stops when it is cancelled", async () => {
    const computation = { ...quietComputation(1), signal: AbortSignal.abort() };
    await expect(run(normal([1]), {}, computation)).rejects.toThrow(/abort/);
  });
});
