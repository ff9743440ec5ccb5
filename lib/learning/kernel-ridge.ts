import type { Tensor2D } from "@tensorflow/tfjs-core";
import { factorCholesky, invertCholesky, solveCholesky } from "@/lib/numerics/cholesky";
import { loadTensorFlow, type TensorFlow } from "./tensorflow";

const SMALLEST_BLOCK = 128;

export interface RidgeFit {
  /** A prediction is the sum of each row's coefficient times its kernel with the new row. */
  coefficients: Float64Array;
  /** What a fit without the row's whole group would predict for it. Exact, with no refitting. */
  heldOut: Float64Array;
}

/** One fit for each target. `groups` partitions the rows. */
export async function fitKernelRidge(
  kernel: Float32Array,
  penalty: number,
  targets: Float64Array[],
  groups: number[][],
): Promise<RidgeFit[]> {
  const size = targets[0].length;
  const tf = await loadTensorFlow();
  const penalized = kernel.slice();
  for (let row = 0; row < size; row++) penalized[row * size + row] += penalty;
  // `tidy` would search every entry of a returned array for tensors.
  const inverted = tf.tidy(() => invert(tf, tf.tensor2d(penalized, [size, size])));
  const inverse = inverted.dataSync();
  inverted.dispose();
  const groupFactors = groups.map((rows) =>
    factored(
      rows.flatMap((row) => rows.map((other) => inverse[row * size + other])),
      rows.length,
    ),
  );

  return targets.map((target) => {
    const coefficients = target.map((_, row) => {
      let sum = 0;
      for (let other = 0; other < size; other++) sum += inverse[row * size + other] * target[other];
      return sum;
    });
    const heldOut = target.slice();
    groups.forEach((rows, group) => {
      const residuals = Float64Array.from(rows, (row) => coefficients[row]);
      solveCholesky(groupFactors[group], rows.length, residuals);
      rows.forEach((row, index) => (heldOut[row] -= residuals[index]));
    });
    return { coefficients, heldOut };
  });
}

function factored(matrix: ArrayLike<number>, size: number): Float64Array {
  const factor = Float64Array.from(matrix);
  if (!factorCholesky(factor, size)) throw new Error("The kernel is not positive definite.");
  return factor;
}

/** By halves and Schur complements, so that nearly all the work is in vectorised products. */
function invert(tf: TensorFlow, matrix: Tensor2D): Tensor2D {
  const [size] = matrix.shape;
  if (size <= SMALLEST_BLOCK) {
    const inverse = new Float64Array(size * size);
    invertCholesky(factored(matrix.dataSync(), size), size, inverse);
    return tf.tensor2d(Float32Array.from(inverse), [size, size]);
  }
  return tf.tidy(() => {
    const half = size >> 1;
    const first = invert(tf, tf.slice(matrix, [0, 0], [half, half]));
    const across = tf.slice(matrix, [half, 0], [-1, half]);
    const solved = tf.matMul<Tensor2D>(across, first);
    const explained = tf.matMul(solved, tf.transpose(across));
    const second = invert(tf, tf.sub(tf.slice(matrix, [half, half]), explained));
    const corner = tf.neg(tf.matMul<Tensor2D>(second, solved));
    const top = tf.sub<Tensor2D>(first, tf.matMul(tf.transpose(solved), corner));
    return tf.concat([tf.concat([top, tf.transpose(corner)], 1), tf.concat([corner, second], 1)]);
  });
}
