import { expect, test } from "vitest";
import { loadTensorFlow } from "@/lib/learning/tensorflow";

test.each([1, 2, 3, 5])("a product of inner size %i ignores what memory held", async (inner) => {
  const tf = await loadTensorFlow();
  tf.fill([10_000], Number.NaN).dispose();
  const product = tf.matMul(tf.fill([3, inner], 2), tf.fill([inner, 4], 3));
  expect(product.shape).toEqual([3, 4]);
  expect([...product.dataSync()]).toEqual(new Array(12).fill(6 * inner));
});
