import { Adam } from "@/lib/numerics/adam";
import type { Random } from "@/lib/numerics/random";
import { loadTensorFlow } from "../tensorflow";
import type { BinnedRows, Model } from "./binned-rows";

const UNITS = 16;
const BATCH = 384;
const EPOCHS = 2;
const LEAST_STEPS = 10;
const MOST_STEPS = 400;
const RATE = 0.02;
const DECAY = 0.002;
const STARTING_SPREAD = 0.1;

/** One hidden layer of rectified units on the levels' indicators, trained by Adam. */
export async function fitNetwork(
  rows: BinnedRows,
  targets: Float64Array,
  random: Random,
): Promise<Model> {
  const tf = await loadTensorFlow();
  const { width, levels, levelCount, count } = rows;
  // Every row has one level of its first field, so those levels' weights serve as biases too.
  const inputCount = levelCount * UNITS;
  const weights = new Float64Array(inputCount + UNITS).map(() => STARTING_SPREAD * random.normal());
  const steps = Math.min(MOST_STEPS, Math.max(LEAST_STEPS, Math.ceil((EPOCHS * count) / BATCH)));
  const adam = new Adam(weights, RATE, steps);
  const gradient = new Float64Array(weights.length);
  const indicators = new Float32Array(BATCH * levelCount);
  const wanted = new Float32Array(BATCH);

  for (let step = 0; step < steps; step++) {
    indicators.fill(0);
    for (let place = 0; place < BATCH; place++) {
      const row = random.below(count);
      wanted[place] = targets[row];
      for (let at = row * width; at < (row + 1) * width; at++) {
        indicators[place * levelCount + levels[at]] = 1;
      }
    }
    tf.tidy(() => {
      const inputs = tf.tensor2d(indicators, [BATCH, levelCount]);
      const inner = tf.tensor2d(new Float32Array(weights.subarray(0, inputCount)), [
        levelCount,
        UNITS,
      ]);
      const outer = tf.tensor2d(new Float32Array(weights.subarray(inputCount)), [UNITS, 1]);
      const hidden = tf.relu(tf.matMul(inputs, inner));
      const errors = tf.sub(tf.tensor2d(wanted, [BATCH, 1]), tf.matMul(hidden, outer));
      const blame = tf.mul(tf.step(hidden), tf.mul(errors, tf.reshape(outer, [1, UNITS])));
      gradient.set(tf.transpose(tf.matMul(tf.transpose(blame), inputs)).dataSync());
      gradient.set(tf.matMul(tf.reshape(errors, [1, BATCH]), hidden).dataSync(), inputCount);
    });
    for (let at = 0; at < weights.length; at++) {
      gradient[at] = gradient[at] / BATCH - DECAY * weights[at];
    }
    adam.climb(gradient);
  }
  if (!weights.every(Number.isFinite)) throw new Error("The network's weights are not finite.");
  return (others) => predict(weights, others);
}

/** Looks up each level's weights, which spares the indicators' many zeros. */
function predict(weights: Float64Array, rows: BinnedRows): Float64Array {
  const { levels, width, count } = rows;
  const outer = weights.subarray(-UNITS);
  const predictions = new Float64Array(count);
  for (let row = 0; row < count; row++) {
    let total = 0;
    for (let unit = 0; unit < UNITS; unit++) {
      let input = 0;
      for (let at = row * width, end = at + width; at < end; at++) {
        input += weights[levels[at] * UNITS + unit];
      }
      total += ((input + Math.abs(input)) / 2) * outer[unit];
    }
    predictions[row] = total;
  }
  return predictions;
}
