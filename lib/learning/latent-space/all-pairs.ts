import { INTERCEPT, SIMILARITY_WEIGHT, type Space, type SpaceModel, TAIL } from "./model";

/** Past this, a running product is turned into a logarithm before it can overflow. */
const LARGEST_PRODUCT = 1e150;

/**
 * PairTerms.addPair summed over every pair, in float64, for the sampler. It makes a few simple
 * passes over each sender's receivers, and takes the odds as a product of factors found beforehand.
 */
export class AllPairs {
  private readonly receiverFactors: Float64Array;
  private readonly kinds: Int32Array;
  private readonly kindCount: number;
  private readonly similarities: Float32Array;
  private readonly similarityFactors: Float64Array;
  // For one sender, an entry for each receiver.
  private readonly distances: Float64Array;
  private readonly odds: Float64Array;
  private readonly slopes: Float64Array;

  constructor(
    private readonly model: SpaceModel,
    private readonly space: Space,
    private readonly gradient: Space,
  ) {
    const { size } = model.network;
    this.kinds = model.similarity?.kinds ?? new Int32Array(size);
    this.kindCount = model.similarity?.kindCount ?? 1;
    this.similarities = model.similarity?.table ?? new Float32Array(1);
    this.similarityFactors = new Float64Array(this.similarities.length);
    this.receiverFactors = new Float64Array(size).fill(1);
    this.distances = new Float64Array(size);
    this.odds = new Float64Array(size);
    this.slopes = new Float64Array(size);
  }

  /** Gives minus the sum of log(1 + odds), and adds its gradient. Unused effects get none at all. */
  add(): number {
    const { network, hasEffects } = this.model;
    const { shared, senderEffects } = this.space;
    this.findFactors();
    let sum = 0;
    for (let sender = 1; sender < network.size; sender++) {
      this.measureDistances(sender);
      this.applyFalloff(
        sender,
        Math.exp(shared[INTERCEPT] + (hasEffects ? senderEffects[sender] : 0)),
      );
      sum -= this.addChances(sender);
      this.addForces(sender);
    }
    if (!hasEffects)
      for (const part of ["senderEffects", "receiverEffects"] as const) this.gradient[part].fill(0);
    return sum;
  }

  private findFactors(): void {
    const { kindCount, similarities, similarityFactors, receiverFactors } = this;
    const { shared, receiverEffects } = this.space;
    if (this.model.hasEffects)
      receiverEffects.forEach((effect, at) => (receiverFactors[at] = Math.exp(effect)));
    for (let first = 0; first < kindCount; first++) {
      for (let second = 0; second <= first; second++) {
        const factor = Math.exp(
          shared[SIMILARITY_WEIGHT] * similarities[first * kindCount + second],
        );
        similarityFactors[first * kindCount + second] = factor;
        similarityFactors[second * kindCount + first] = factor;
      }
    }
  }

  private measureDistances(sender: number): void {
    const { distances } = this;
    const { positions, dimensions } = this.space;
    distances.fill(0, 0, sender);
    for (let axis = 0; axis < dimensions; axis++) {
      const own = positions[sender * dimensions + axis];
      for (let receiver = 0, at = axis; receiver < sender; receiver++, at += dimensions) {
        const gap = positions[at] - own;
        distances[receiver] += gap * gap;
      }
    }
  }

  private applyFalloff(sender: number, senderFactor: number): void {
    const { distances, odds, slopes } = this;
    if (this.model.falloff === "squared") {
      slopes.fill(1, 0, sender);
      for (let at = 0; at < sender; at++) odds[at] = senderFactor * Math.exp(-distances[at]);
      return;
    }
    for (let at = 0; at < sender; at++) {
      const slope = TAIL / (TAIL + distances[at]);
      slopes[at] = slope;
      odds[at] = senderFactor * slope * Math.sqrt(slope);
    }
  }

  /** Also multiplies each slope by its pair's chance. */
  private addChances(sender: number): number {
    const { odds, slopes, kinds, similarities, similarityFactors, receiverFactors } = this;
    const { shared, senderEffects, receiverEffects } = this.gradient;
    const row = kinds[sender] * this.kindCount;
    let sum = 0;
    // One logarithm then serves hundreds of pairs.
    let product = 1;
    let expected = 0;
    let expectedSimilarity = 0;
    for (let receiver = 0; receiver < sender; receiver++) {
      const pair = row + kinds[receiver];
      const own = odds[receiver] * receiverFactors[receiver] * similarityFactors[pair];
      const chance = own / (1 + own);
      slopes[receiver] *= chance;
      receiverEffects[receiver] -= chance;
      expected += chance;
      expectedSimilarity += chance * similarities[pair];
      product *= 1 + own;
      if (product < LARGEST_PRODUCT) continue;
      sum += Math.log(product);
      product = 1;
    }
    senderEffects[sender] -= expected;
    shared[INTERCEPT] -= expected;
    shared[SIMILARITY_WEIGHT] -= expectedSimilarity;
    return sum + Math.log(product);
  }

  private addForces(sender: number): void {
    const { slopes } = this;
    const { positions, dimensions } = this.space;
    const forces = this.gradient.positions;
    for (let axis = 0; axis < dimensions; axis++) {
      const own = positions[sender * dimensions + axis];
      let total = 0;
      for (let receiver = 0, at = axis; receiver < sender; receiver++, at += dimensions) {
        const force = 2 * slopes[receiver] * (positions[at] - own);
        forces[at] += force;
        total += force;
      }
      forces[sender * dimensions + axis] -= total;
    }
  }
}
