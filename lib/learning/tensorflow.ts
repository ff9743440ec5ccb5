import type * as Core from "@tensorflow/tfjs-core";

export type TensorFlow = typeof Core;

let loading: Promise<TensorFlow> | undefined;

/** TensorFlow.js on its WebAssembly backend, which computes in float32 only. Loaded on first use. */
export function loadTensorFlow(): Promise<TensorFlow> {
  return (loading ??= load());
}

async function load(): Promise<TensorFlow> {
  const tf = await import("@tensorflow/tfjs-core");
  await import("@tensorflow/tfjs-backend-wasm");
  if (!(await tf.setBackend("wasm"))) throw new Error("TensorFlow.js could not start WebAssembly.");
  return { ...tf, matMul: guardedProduct(tf) };
}

/** The backend has given NaN for matrices of inner size 1, whose product needs no sum. */
function guardedProduct(tf: TensorFlow): TensorFlow["matMul"] {
  return (left, right, isLeftTransposed, isRightTransposed) => {
    const isOuter = left instanceof tf.Tensor && left.rank === 2 && left.shape[1] === 1;
    return isOuter && !isLeftTransposed && !isRightTransposed
      ? tf.mul(left, right)
      : tf.matMul(left, right, isLeftTransposed, isRightTransposed);
  };
}
