import { addRow, type SparseRows } from "@/lib/learning/sparse-rows";
import { factorCholesky, solveCholesky } from "@/lib/numerics/cholesky";
import { addScaled, dot } from "@/lib/numerics/vectors";

const LEAST_VARIANCE = 1e-9;

/** Each word's feature, regressed on the topics of the training rows. */
export class TopicRegression {
  private readonly coefficients: Float64Array[];
  private readonly variances: Float64Array;

  /** `topics` has a vector for every row of `features`, whose last entry is 1. */
  constructor(
    private readonly features: SparseRows,
    private readonly topics: Float64Array[],
    private readonly rows: number[],
  ) {
    const { starts, columns, values, width } = features;
    const size = topics[0].length;
    const gram = new Float64Array(size * size).map((_, at) => Number(at % (size + 1) === 0));
    const products = Array.from({ length: width }, () => new Float64Array(size));
    const squares = new Float64Array(width);
    for (const row of rows) {
      topics[row].forEach((value, topic) =>
        addScaled(gram.subarray(topic * size, (topic + 1) * size), value, topics[row]),
      );
      for (let at = starts[row]; at < starts[row + 1]; at++) {
        addScaled(products[columns[at]], values[at], topics[row]);
        squares[columns[at]] += values[at] * values[at];
      }
    }
    factorCholesky(gram, size);
    this.coefficients = products.map((own) => own.slice());
    for (const own of this.coefficients) solveCholesky(gram, size, own);
    this.variances = squares.map(
      (total, word) =>
        (total - dot(this.coefficients[word], products[word])) / rows.length + LEAST_VARIANCE,
    );
  }

  /** For each word, how many standard errors the classes differ by in what the topics leave over. */
  tellingness(classes: Int32Array, classCount: number): Float64Array {
    const { features, topics, rows, coefficients, variances } = this;
    const chiSquares = new Float64Array(features.width);
    for (let own = 0; own < classCount; own++) {
      const members = rows.filter((row) => classes[row] === own);
      const wordSums = new Float64Array(features.width);
      const topicSums = new Float64Array(topics[0].length);
      for (const row of members) {
        addRow(features, row, 1, wordSums);
        addScaled(topicSums, 1, topics[row]);
      }
      wordSums.forEach((total, word) => {
        const excess = total - dot(coefficients[word], topicSums);
        chiSquares[word] += (excess * excess) / ((members.length + 1) * variances[word]);
      });
    }
    return chiSquares.map(Math.sqrt);
  }
}
