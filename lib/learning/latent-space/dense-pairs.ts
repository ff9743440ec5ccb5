import type { Tensor2D } from "@tensorflow/tfjs-core";
import type { TensorFlow } from "../tensorflow";
import {
  INTERCEPT,
  SIMILARITY_WEIGHT,
  similarityOf,
  type Space,
  type SpaceModel,
  TAIL,
  viewSpace,
} from "./model";

/** Small enough to stay in the cache, and to skip most of the pairs that can have no link. */
const BLOCK_SENDERS = 96;
const IMPOSSIBLE = -1e4;

/** The senders from `start` up to `end`, against all the receivers before `end`. */
interface Block {
  start: number;
  end: number;
  /** Added to the log odds: nothing where the receiver is the earlier, and else IMPOSSIBLE. */
  barrier: Tensor2D;
  similarities?: Tensor2D;
}

/** A sender's row on the left, times a receiver's column on the right, gives a term of their pair. */
type Product = [left: Tensor2D, right: Tensor2D];

interface Factors {
  distances: Product;
  effects: Product;
  ones: Tensor2D;
  pointsAndOnes: Tensor2D;
}

/** The gradient of AllPairs as products of matrices, in float32. */
export class DensePairs {
  private readonly blocks: Block[] = [];

  constructor(
    private readonly tf: TensorFlow,
    private readonly model: SpaceModel,
  ) {
    for (let start = 0; start < model.network.size; start += BLOCK_SENDERS) {
      const end = Math.min(start + BLOCK_SENDERS, model.network.size);
      const ofPairs = (entry: (sender: number, receiver: number) => number): Tensor2D =>
        this.matrix(end - start, end, (row, receiver) => entry(start + row, receiver));
      this.blocks.push({
        start,
        end,
        barrier: ofPairs((sender, receiver) => (receiver < sender ? 0 : IMPOSSIBLE)),
        similarities: model.similarity && ofPairs((...pair) => similarityOf(model, ...pair)),
      });
    }
  }

  addGradient(space: Space, gradient: Space): void {
    const { tf } = this;
    tf.tidy(() => {
      const factors = this.factorsOf(space);
      for (const block of this.blocks)
        tf.tidy(() => this.addBlock(block, factors, space, gradient));
    });
  }

  dispose(): void {
    for (const { barrier, similarities } of this.blocks) {
      barrier.dispose();
      similarities?.dispose();
    }
  }

  private factorsOf(space: Space): Factors {
    const { tf, model } = this;
    const { senderEffects, receiverEffects } = model.hasEffects ? space : viewSpace(model);
    const byNode = (values: Float64Array): Tensor2D =>
      tf.reshape(tf.tensor1d(Float32Array.from(values)), [model.network.size, -1]);
    const points = byNode(space.positions);
    const squares = tf.sum<Tensor2D>(tf.square(points), 1, true);
    const ones = tf.onesLike(squares);
    const senderLogOdds = byNode(senderEffects.map((own) => own + space.shared[INTERCEPT]));
    const product = (left: Tensor2D[], right: Tensor2D[]): Product => [
      tf.concat(left, 1),
      tf.transpose(tf.concat(right, 1)),
    ];
    return {
      distances: product([tf.mul(points, -2), squares, ones], [points, ones, squares]),
      effects: product([senderLogOdds, ones], [ones, byNode(receiverEffects)]),
      ones,
      pointsAndOnes: tf.concat([points, ones], 1),
    };
  }

  private addBlock(block: Block, factors: Factors, space: Space, gradient: Space): void {
    const { tf } = this;
    const { start, end, barrier, similarities } = block;
    const senders = (byNode: Tensor2D): Tensor2D => tf.slice(byNode, start, end - start);
    const multiply = ([left, right]: Product): Tensor2D =>
      tf.matMul(senders(left), tf.slice(right, [0, 0], [-1, end]));
    const sumsOverPairs = (terms: Tensor2D, byNode: Tensor2D): Float32Array[] => [
      tf.matMul(terms, tf.slice(byNode, 0, end)).dataSync<"float32">(),
      tf.transpose(tf.matMul(tf.transpose(senders(byNode)), terms)).dataSync<"float32">(),
    ];

    let logOdds = tf.add<Tensor2D>(multiply(factors.effects), barrier);
    if (similarities)
      logOdds = tf.add(logOdds, tf.mul(similarities, space.shared[SIMILARITY_WEIGHT]));
    const { chances, pushes } = this.chancesAndPushes(logOdds, multiply(factors.distances));

    const [senderPushes, receiverPushes] = sumsOverPairs(pushes, factors.pointsAndOnes);
    addPushes(senderPushes, start, space, gradient);
    addPushes(receiverPushes, 0, space, gradient);
    const [sent, received] = sumsOverPairs(chances, factors.ones);
    for (const expected of sent) gradient.shared[INTERCEPT] -= expected;
    if (this.model.hasEffects) {
      sent.forEach((expected, row) => (gradient.senderEffects[start + row] -= expected));
      received.forEach((expected, node) => (gradient.receiverEffects[node] -= expected));
    }
    if (similarities)
      gradient.shared[SIMILARITY_WEIGHT] -= tf.sum(tf.mul(chances, similarities)).dataSync()[0];
  }

  /** A push is a chance times the falloff's slope. This backend's exp and log are slow. */
  private chancesAndPushes(
    nearLogOdds: Tensor2D,
    distances: Tensor2D,
  ): { chances: Tensor2D; pushes: Tensor2D } {
    const { tf } = this;
    if (this.model.falloff === "squared") {
      const chances = tf.sigmoid(tf.sub<Tensor2D>(nearLogOdds, distances));
      return { chances, pushes: chances };
    }
    const stretches = tf.add(tf.mul(distances, 1 / TAIL), 1);
    const near = tf.sigmoid(nearLogOdds);
    const against = tf.mul(tf.sub(1, near), tf.mul(stretches, tf.sqrt(stretches)));
    const chances = tf.div<Tensor2D>(near, tf.add(near, against));
    return { chances, pushes: tf.div(chances, stretches) };
  }

  private matrix(
    height: number,
    width: number,
    entry: (row: number, column: number) => number,
  ): Tensor2D {
    const entries = new Float32Array(height * width);
    for (let at = 0; at < entries.length; at++)
      entries[at] = entry(Math.floor(at / width), at % width);
    return this.tf.tensor2d(entries, [height, width]);
  }
}

/** Each row of `sums` has a node's pushes times the other ends' positions, and then their total. */
function addPushes(sums: Float32Array, firstNode: number, space: Space, gradient: Space): void {
  const { positions, dimensions } = space;
  for (let row = 0, at = firstNode * dimensions; row < sums.length; row += dimensions + 1) {
    for (let axis = 0; axis < dimensions; axis++, at++) {
      gradient.positions[at] += 2 * (sums[row + dimensions] * positions[at] - sums[row + axis]);
    }
  }
}
