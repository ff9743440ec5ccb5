import fc from "fast-check";
import { expect, it } from "vitest";
import { KdTree } from "@/lib/learning/kd-tree";
import { squaredDistance } from "@/lib/numerics/points";
import { Random } from "@/lib/numerics/random";

it("finds the same distances as trying every point, ties and repeats included", () => {
  const sizes = [
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 1, max: 200 }),
    fc.nat(),
  ] as const;
  const property = fc.property(...sizes, (dimensions, count, seed) => {
    const random = new Random(seed);
    const positions = Float64Array.from({ length: count * dimensions }, () => random.below(7));
    const points = { dimensions, positions };
    const target = Array.from({ length: dimensions }, () => 7 * random.uniform());
    const accepts = (index) => index % 3 !== 0;
    const expected = [...Array(count).keys()]
      .filter(accepts)
      .map((index) => squaredDistance(points, index, target))
      .sort((first, second) => first - second);
    const found = new KdTree(points).nearest(target, 5, accepts);
    expect(found.map((one) => one.squaredDistance)).toEqual(expected.slice(0, 5));
  });
  fc.assert(property, { seed: 1 });
});
