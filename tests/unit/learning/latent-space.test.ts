import { describe, expect, it } from "vitest";
import { AllPairs } from "@/lib/learning/latent-space/all-pairs";
import { DensePairs } from "@/lib/learning/latent-space/dense-pairs";
import { type SpaceModel, viewSpace } from "@/lib/learning/latent-space/model";
import { PairTerms } from "@/lib/learning/latent-space/pair-terms";
import { posteriorModel } from "@/lib/learning/latent-space/posterior-model";
import { samplePairs } from "@/lib/learning/latent-space/sample-pairs";
import { loadTensorFlow } from "@/lib/learning/tensorflow";
import { Random } from "@/lib/numerics/random";
import { gradientError } from "../../support/gradient-error";

const SHAPES = (["gradual", "squared"] as const).flatMap((falloff) => [
  { falloff, dimensions: 1, hasEffects: false, isSimilar: false },
  { falloff, dimensions: 3, hasEffects: true, isSimilar: true },
]);

function setUp({ isSimilar, ...shape }, size: number) {
  const random = new Random(size);
  const senders = Int32Array.from({ length: size - 1 }, (_, link) => link + 1);
  const model: SpaceModel = {
    ...shape,
    network: { size, senders, receivers: senders.map((sender) => random.below(sender)) },
    similarity:
      (isSimilar && {
        kinds: Int32Array.from({ length: size }, () => random.below(2)),
        kindCount: 2,
        table: Float32Array.of(0.5, -0.25, -0.25, 0.125),
      }) ||
      undefined,
  };
  const space = viewSpace(model);
  space.vector.set(space.vector.map(() => random.normal()));
  return { model, space };
}

describe.each(SHAPES)("a $falloff falloff in $dimensions dimensions", (shape) => {
  it("has the Bernoulli likelihood of the pairs in which the receiver is earlier", () => {
    const { model, space } = setUp(shape, 12);
    const { dimensions, hasEffects, similarity, network } = model;
    let expected = 0;
    for (let sender = 1; sender < network.size; sender++) {
      for (let receiver = 0; receiver < sender; receiver++) {
        const at = (node, axis) => space.positions[node * dimensions + axis];
        const gaps = Array.from(
          { length: dimensions },
          (_, axis) => at(sender, axis) - at(receiver, axis),
        );
        const squared = Math.hypot(...gaps) ** 2;
        const logOdds =
          space.shared[0] +
          (hasEffects ? space.senderEffects[sender] + space.receiverEffects[receiver] : 0) +
          space.shared[1] *
            (similarity?.table[2 * similarity.kinds[sender] + similarity.kinds[receiver]] ?? 0) -
          (shape.falloff === "squared" ? squared : 1.5 * Math.log(1 + squared / 1.5));
        const isLinked = network.receivers[sender - 1] === receiver;
        expected -= Math.log(1 + Math.exp(isLinked ? -logOdds : logOdds));
      }
    }
    const parts = [model, space, viewSpace(model)] as const;
    expect(new PairTerms(...parts).addLinks() + new AllPairs(...parts).add()).toBeCloseTo(
      expected,
      9,
    );
  });

  it("gives the sampler the gradient that finite differences find", () => {
    const { model, space } = setUp(shape, 9);
    expect(gradientError(posteriorModel({ model, mode: space.vector }), 1)).toBeLessThan(1e-6);
  });

  it("has one gradient, whether by pairs, by rows or on TensorFlow.js", async () => {
    const { model, space } = setUp(shape, 110);
    const [byPairs, byRows, dense] = [viewSpace(model), viewSpace(model), viewSpace(model)];
    const terms = new PairTerms(model, space, byPairs);
    for (let sender = 1; sender < 110; sender++) {
      for (let receiver = 0; receiver < sender; receiver++) terms.addPair(sender, receiver, 1);
    }
    new AllPairs(model, space, byRows).add();
    const tf = await loadTensorFlow();
    const blocks = new DensePairs(tf, model);
    blocks.addGradient(space, dense);
    blocks.dispose();

    const gap = ({ vector }) =>
      Math.max(...vector.map((slope, at) => Math.abs(slope - byPairs.vector[at])));
    expect(gap(byRows)).toBeLessThan(1e-9);
    expect(gap(dense)).toBeLessThan(2e-3);
    expect(tf.memory().numTensors).toBe(0);
  });
});

describe("samplePairs", () => {
  it.each([2, 3, 40, 41])("counts each pair of %i nodes once, on average", (size) => {
    const random = new Random(1);
    const ring = random.shuffle(Int32Array.from({ length: size }, (_, node) => node));
    const counts = new Map<number, number>();
    const addPair = (sender, receiver, weight) => {
      const key = sender > receiver ? sender * size + receiver : -1;
      counts.set(key, (counts.get(key) ?? 0) + weight / 3000);
    };
    for (let round = 0; round < 3000; round++) samplePairs(ring, random, { addPair });
    expect(counts.size).toBe((size * (size - 1)) / 2);
    expect(Math.max(...[...counts.values()].map((count) => Math.abs(count - 1)))).toBeLessThan(0.1);
  });

  it("visits a few dozen pairs for each node of a large network", () => {
    let visits = 0;
    samplePairs(new Int32Array(30_000), new Random(1), { addPair: () => visits++ });
    expect(visits / 30_000).toBeLessThan(60);
  });
});
