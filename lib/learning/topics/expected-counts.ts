import type { Tensor2D } from "@tensorflow/tfjs-core";
import type { TensorFlow } from "../tensorflow";
import { cellFactors, type LabelWeights, type TopicModel, topicFactors } from "./model";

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
    const { topicCount } = model;
    const normalizers = this.product(() => [this.cells(), tf.transpose(this.topics())]);
    this.eachInteraction(
      (cell, topic, _, extra) => (normalizers[cell * topicCount + topic] += extra),
    );
    this.normalizers = normalizers;
  }

  /** Each word's expected count in each topic. `sizes` is laid out like the normalisers. */
  byTopic(sizes: Float32Array): Float32Array {
    return this.expected(sizes, "topic");
  }

  byCell(sizes: Float32Array): Float32Array {
    return this.expected(sizes, "cell");
  }

  private expected(sizes: Float32Array, by: "topic" | "cell"): Float32Array {
    const { tf } = this;
    const { topicCount, background, interactions } = this.model;
    const rates = sizes.map((size, at) => size / this.normalizers[at]);
    const counts = this.product(() => {
      const byCell = tf.tensor2d(rates, [interactions.length, topicCount]);
      return by === "cell" ? [byCell, this.topics()] : [tf.transpose(byCell), this.cells()];
    });
    const own = by === "cell" ? this.ofCells : this.ofTopics;
    for (let at = 0; at < counts.length; at++) counts[at] *= own[at];
    this.eachInteraction((cell, topic, word, extra) => {
      const row = by === "cell" ? cell : topic;
      counts[row * background.length + word] += rates[cell * topicCount + topic] * extra;
    });
    return counts;
  }

  /** `extra` is what the interaction adds to the product of the other factors. */
  private eachInteraction(
    visit: (cell: number, topic: number, word: number, extra: number) => void,
  ): void {
    const wordCount = this.model.background.length;
    this.model.interactions.forEach(({ places, values }, cell) => {
      for (let at = 0; at < places.length; at++) {
        const topic = Math.floor(places[at] / wordCount);
        const word = places[at] - topic * wordCount;
        const others = this.ofTopics[places[at]] * this.ofCells[cell * wordCount + word];
        visit(cell, topic, word, others * (Math.exp(values[at]) - 1));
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
