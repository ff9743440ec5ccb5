import type { Tensor2D } from "@tensorflow/tfjs-core";
import { digamma } from "@/lib/numerics/digamma";
import type { SparseRows } from "../sparse-rows";
import { loadTensorFlow } from "../tensorflow";

/** The Dirichlet prior on a document's topics. Opinions are long, so it matters little. */
const TOPIC_PRIOR = 0.1;
/** Entries in a dense block of documents, few enough to stay in the processor's cache. */
const BLOCK_ENTRIES = 2 ** 18;
/** Keeps a product of small numbers from reaching zero in float32. */
const LEAST_WEIGHT = 1e-6;

export interface Inference {
  /** A row for each topic: how many uses of each word fall to it. */
  wordCounts: Float32Array;
  /** For each word, the sum over documents of the squared gap from its expected count. */
  squaredErrors: Float64Array;
}

/**
 * The variational E step (Blei, Ng and Jordan, 2003), in dense blocks of documents. `sizes` has a
 * row for each document: the number of its words in each topic. It is the start, and is updated.
 */
export async function inferTopics(
  counts: SparseRows,
  frequencies: Float32Array,
  sizes: Float32Array,
  rounds: number,
): Promise<Inference> {
  const tf = await loadTensorFlow();
  const wordCount = counts.width;
  const topicCount = frequencies.length / wordCount;
  const documentCount = counts.starts.length - 1;
  const blockSize = Math.ceil(
    documentCount / Math.ceil((documentCount * wordCount) / BLOCK_ENTRIES),
  );
  const wordCounts = new Float32Array(frequencies.length);
  const squaredErrors = new Float64Array(wordCount);

  tf.tidy(() => {
    const byTopic = tf.tensor2d(frequencies, [topicCount, wordCount]);
    const byWord = tf.transpose(byTopic);
    const inferBlock = (first: number, last: number): void => {
      const dense = denseBlock(counts, first, last);
      const observed = tf.tensor2d(dense, [last - first, wordCount]);
      const own = sizes.subarray(first * topicCount, last * topicCount);
      for (let round = 1; round <= rounds; round++) {
        tf.tidy(() => {
          const weights = own.map((size) => Math.exp(digamma(TOPIC_PRIOR + size)) + LEAST_WEIGHT);
          const byDocument = tf.tensor2d(weights, [last - first, topicCount]);
          const expected = tf.matMul(byDocument, byTopic);
          const ratios = tf.div<Tensor2D>(observed, expected);
          const pulls = tf.matMul(ratios, byWord).dataSync();
          for (let at = 0; at < own.length; at++) own[at] = weights[at] * pulls[at];
          if (round < rounds) return;
          const sums = tf.matMul(tf.transpose(byDocument), ratios).dataSync();
          for (let at = 0; at < sums.length; at++) wordCounts[at] += frequencies[at] * sums[at];
          addSquaredErrors(squaredErrors, dense, expected.dataSync() as Float32Array);
        });
      }
    };
    for (let first = 0; first < documentCount; first += blockSize) {
      tf.tidy(() => inferBlock(first, Math.min(first + blockSize, documentCount)));
    }
  });
  return { wordCounts, squaredErrors };
}

function denseBlock(
  { width, starts, columns, values }: SparseRows,
  first: number,
  last: number,
): Float32Array {
  const dense = new Float32Array((last - first) * width);
  for (let row = first; row < last; row++) {
    const offset = (row - first) * width;
    for (let at = starts[row]; at < starts[row + 1]; at++) dense[offset + columns[at]] = values[at];
  }
  return dense;
}

function addSquaredErrors(
  sums: Float64Array,
  observed: Float32Array,
  expected: Float32Array,
): void {
  for (let first = 0; first < observed.length; first += sums.length) {
    for (let word = 0; word < sums.length; word++) {
      const error = observed[first + word] - expected[first + word];
      sums[word] += error * error;
    }
  }
}
