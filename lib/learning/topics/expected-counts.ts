import type { Tensor2D } from "@tensorflow/tfjs-core";
import type { TensorFlow } from "../tensorflow";
import { cellFactors, type LabelWeights, type TopicModel, topicFactors } from "./model";

/** Counts have a row for each topic or for each cell, and a column for each word. */
type By = "topic" | "cell";

/** The model's word frequencies for every topic in every cell, held as their factors. */
export class FactoredFrequencies {
  private readonly ofTopics: Float32Array;
  private readonly ofCells: Float32Array;
  /** A row for each cell, and a column for each topic: the sum that makes the factors frequencies. */
  readonly normalizers: Float32Array;

  constructor(
    private readonly tf: TensorFlow,
    private readonly model: TopicModel,
    weights?: LabelWeights,
  ) {
    this.ofTopics = topicFactors(model);
    this.ofCells = cellFactors(model, weights);
    const normalizers = this.product(() => [this.cells(), tf.transpose(this.topics())]);
    this.visitInteractions((cell, topic, _, extra) => {
      normalizers[cell * model.topicCount + topic] += extra;
    });
    this.normalizers = normalizers;
  }

  /** `sizes` is the number of words of each topic in each cell, laid out like the normalisers. */
  expected(sizes: Float32Array, by: By): Float32Array {
    const { tf } = this;
    const rates = sizes.map((size, at) => size / this.normalizers[at]);
    const counts = this.product(() => {
      const byCell = tf.tensor2d(rates, [this.model.interactions.length, this.model.topicCount]);
      return by === "cell" ? [byCell, this.topics()] : [tf.transpose(byCell), this.cells()];
    });
    const own = by === "cell" ? this.ofCells : this.ofTopics;
    for (let at = 0; at < counts.length; at++) counts[at] *= own[at];
    const { topicCount, background } = this.model;
    this.visitInteractions((cell, topic, word, extra) => {
      counts[(by === "cell" ? cell : topic) * background.length + word] +=
        rates[cell * topicCount + topic] * extra;
    });
    return counts;
  }

  /** `extra` is what the interaction adds to the product of the other factors. */
  private visitInteractions(
    visit: (cell: number, topic: number, word: number, extra: number) => void,
  ): void {
    const wordCount = this.model.background.length;
    this.model.interactions.forEach(({ places, values }, cell) => {
      for (let at = 0; at < places.length; at++) {
        const topic = Math.floor(places[at] / wordCount);
        const word = places[at] - topic * wordCount;
        const without = this.ofTopics[places[at]] * this.ofCells[cell * wordCount + word];
        visit(cell, topic, word, without * (Math.exp(values[at]) - 1));
      }
    });
  }

  private topics(): Tensor2D {
    return this.tf.tensor2d(this.ofTopics, [this.model.topicCount, this.model.background.length]);
  }

  private cells(): Tensor2D {
    const { interactions, background } = this.model;
    return this.tf.tensor2d(this.ofCells, [interactions.length, background.length]);
  }

  private product(operands: () => [Tensor2D, Tensor2D]): Float32Array {
    const tensor = this.tf.tidy(() => this.tf.matMul(...operands()));
    const values = tensor.dataSync() as Float32Array;
    tensor.dispose();
    return values;
  }
}
