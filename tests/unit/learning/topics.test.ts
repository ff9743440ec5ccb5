import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { simulateCorpus } from "@/lib/analyses/topic-shifts/simulate-corpus";
import { threadMap } from "@/lib/compute/thread-pool";
import { selectRows } from "@/lib/learning/sparse-rows";
import { loadTensorFlow } from "@/lib/learning/tensorflow";
import { FactoredFrequencies } from "@/lib/learning/topics/expected-counts";
import { fitTopics } from "@/lib/learning/topics/fit-topics";
import { inferTopics } from "@/lib/learning/topics/infer-topics";
import { learnLabelWeights, predictCells } from "@/lib/learning/topics/joint-prediction";
import { shareOfZeros } from "@/lib/learning/topics/model";
import { sparseDeviation } from "@/lib/learning/topics/sparse-deviation";
import { quietComputation } from "@/lib/numerics/computation";
import { digamma } from "@/lib/numerics/digamma";
import { Random } from "@/lib/numerics/random";
import { mean, sum } from "@/lib/numerics/vectors";
import { plantModel, recovery } from "../../support/planted-topics";

const SHAPE = { topicCount: 6, wordCount: 800, regionCount: 2, periodCount: 4 };
const truth = plantModel(SHAPE, new Random(1));

test("digamma has the values in Abramowitz and Stegun, 6.3.2 and 6.3.3", () => {
  const euler = 0.5772156649;
  expect(digamma(1)).toBeCloseTo(-euler, 7);
  expect(digamma(0.5)).toBeCloseTo(-euler - 2 * Math.LN2, 7);
  expect(digamma(11)).toBeCloseTo(7381 / 2520 - euler, 7);
});

test("a deviation is where plain EM under the normal-Jeffreys prior ends", () => {
  // Each round sets the prior's variance to the squared deviation, and bisects for the mode.
  const byPlainEm = (observed, expected, dispersion) => {
    let deviation = Math.log(Math.max(observed, 1e-3) / expected);
    for (let round = 0; round < 3000 && Math.abs(deviation) > 1e-4; round++) {
      const precision = dispersion / deviation ** 2;
      let [low, high] = [-30, 30];
      while (high - low > 1e-7) {
        deviation = (low + high) / 2;
        if (observed - expected * Math.exp(deviation) > precision * deviation) low = deviation;
        else high = deviation;
      }
    }
    return deviation;
  };
  const counts = [fc.nat(60), fc.integer({ min: 1, max: 600 }), fc.integer({ min: 1, max: 5 })];
  fc.assert(
    fc.property(...counts, (observed, tenths, dispersion) => {
      const given = [observed, tenths / 10, dispersion];
      expect(sparseDeviation(...given)).toBeCloseTo(byPlainEm(...given), 2);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("expected counts agree with the paper's formula, summed term by term", async () => {
  const { topicCount, wordCount, periodCount } = SHAPE;
  const sizes = Float32Array.from({ length: 8 * topicCount }, (_, at) => 100 + 7 * at);
  const byTopic = new Float64Array(topicCount * wordCount);
  const byCell = new Float64Array(8 * wordCount);
  truth.interactions.forEach(({ places, values }, cell) => {
    for (let topic = 0; topic < topicCount; topic++) {
      const odds = Array.from(truth.background, (background, word) => {
        const interaction = values[places.indexOf(topic * wordCount + word)] ?? 0;
        const region = truth.regions[Math.floor(cell / periodCount) * wordCount + word];
        const period = truth.periods[(cell % periodCount) * wordCount + word];
        return (
          background *
          Math.exp(truth.topics[topic * wordCount + word] + 0.5 * region + 2 * period + interaction)
        );
      });
      odds.forEach((own, word) => {
        const count = (sizes[cell * topicCount + topic] * own) / sum(odds);
        byTopic[topic * wordCount + word] += count;
        byCell[cell * wordCount + word] += count;
      });
    }
  });
  const factored = new FactoredFrequencies(await loadTensorFlow(), truth, [0.5, 2]);
  const worstGap = (found, wanted) =>
    Math.max(...found.map((own, at) => Math.abs(own / wanted[at] - 1)));
  expect(worstGap(factored.expected(sizes, "topic"), byTopic)).toBeLessThan(1e-4);
  expect(worstGap(factored.expected(sizes, "cell"), byCell)).toBeLessThan(1e-4);
});

test.each([1, 2, 700])("the E step shares out every word of %i documents, once", async (count) => {
  const { counts } = simulateCorpus(truth, count, 50, new Random(count));
  const random = new Random(2);
  const frequencies = new Float32Array(3 * counts.width).map(() => random.uniform() / 200);
  const sizes = new Float32Array(3 * count).fill(10);
  const { wordCounts } = await inferTopics(counts, frequencies, sizes, 3);
  expect(sum(wordCounts) / sum(counts.values)).toBeCloseTo(1, 4);
  expect(sum(sizes, 0, 3)).toBeCloseTo(sum(counts.values, 0, counts.starts[1]), 2);
});

describe("on a corpus drawn from the model", async () => {
  const data = simulateCorpus(truth, 600, 2000, new Random(3));
  const fit = await fitTopics(data, SHAPE.topicCount, quietComputation(4));

  test("the planted words of every kind come back, and the rest is sparse", () => {
    for (const share of Object.values(recovery(truth, fit)))
      expect(share).toBeGreaterThanOrEqual(0.9);
    expect(shareOfZeros(fit.model)).toBeGreaterThan(0.9);
  });

  test("words are found to be no burstier than chance", () => {
    expect(mean(fit.evidence.dispersions)).toBeLessThan(1.5);
  });

  test("new documents are placed in their cells", async () => {
    const fresh = simulateCorpus(truth, 100, 400, new Random(5));
    const cells = await predictCells(
      fit.model,
      await learnLabelWeights(fit.model, data),
      data,
      fresh.counts,
    );
    expect(mean(cells.map((cell, row) => Number(cell === fresh.cells[row])))).toBeGreaterThan(0.95);
  });

  test("the weight of regions falls when their deviations are overstated", async () => {
    const overstated = { ...truth, regions: truth.regions.map((deviation) => 4 * deviation) };
    const [region] = await learnLabelWeights(
      overstated,
      simulateCorpus(truth, 400, 30, new Random(6)),
    );
    expect(region).toBeLessThan(0.6);
  });

  test("threads give the same topics", async () => {
    const rows = [...Array(40).keys()];
    const few = { ...data, counts: selectRows(data.counts, rows), cells: data.cells.slice(0, 40) };
    const alone = quietComputation(7);
    const threaded = await fitTopics(few, 3, { ...alone, map: threadMap(alone.signal) });
    expect(threaded.model).toEqual((await fitTopics(few, 3, alone)).model);
  });
});
