import {
  falloffAt,
  falloffSlope,
  INTERCEPT,
  linkOdds,
  SIMILARITY_WEIGHT,
  similarityOf,
  type Space,
  type SpaceModel,
} from "./model";

/**
 * The log likelihood is the sum of the links' log odds, less the sum over all pairs of
 * log(1 + odds). Each method adds its terms' gradient to `gradient`.
 */
export class PairTerms {
  constructor(
    private readonly model: SpaceModel,
    private readonly space: Space,
    private readonly gradient: Space,
  ) {}

  addLinks(): number {
    const { model } = this;
    const { senders, receivers } = model.network;
    let sum = 0;
    for (let link = 0; link < senders.length; link++) {
      const sender = senders[link];
      const receiver = receivers[link];
      const similarity = similarityOf(model, sender, receiver);
      const distance = this.squaredDistance(sender, receiver);
      sum += this.nearLogOdds(sender, receiver, similarity) - falloffAt(model.falloff, distance);
      this.addSlopes(sender, receiver, similarity, distance, 1);
    }
    return sum;
  }

  /** Counts the pair `weight` times, and gives its odds. */
  addPair(sender: number, receiver: number, weight: number): number {
    const { model } = this;
    const similarity = similarityOf(model, sender, receiver);
    const distance = this.squaredDistance(sender, receiver);
    const odds = linkOdds(model.falloff, this.nearLogOdds(sender, receiver, similarity), distance);
    this.addSlopes(sender, receiver, similarity, distance, (-weight * odds) / (1 + odds));
    return odds;
  }

  squaredDistance(first: number, second: number): number {
    const { positions, dimensions } = this.space;
    let sum = 0;
    for (let axis = 0; axis < dimensions; axis++) {
      const gap = positions[first * dimensions + axis] - positions[second * dimensions + axis];
      sum += gap * gap;
    }
    return sum;
  }

  private nearLogOdds(sender: number, receiver: number, similarity: number): number {
    const { shared, senderEffects, receiverEffects } = this.space;
    const effects = this.model.hasEffects ? senderEffects[sender] + receiverEffects[receiver] : 0;
    return shared[INTERCEPT] + effects + shared[SIMILARITY_WEIGHT] * similarity;
  }

  /** Adds `factor` times the gradient of the pair's log odds. */
  private addSlopes(
    sender: number,
    receiver: number,
    similarity: number,
    distance: number,
    factor: number,
  ): void {
    const { positions, dimensions } = this.space;
    const { positions: slopes, shared, senderEffects, receiverEffects } = this.gradient;
    shared[INTERCEPT] += factor;
    shared[SIMILARITY_WEIGHT] += factor * similarity;
    if (this.model.hasEffects) {
      senderEffects[sender] += factor;
      receiverEffects[receiver] += factor;
    }
    const pull = 2 * factor * falloffSlope(this.model.falloff, distance);
    for (let axis = 0; axis < dimensions; axis++) {
      const from = sender * dimensions + axis;
      const to = receiver * dimensions + axis;
      const force = pull * (positions[to] - positions[from]);
      slopes[from] += force;
      slopes[to] -= force;
    }
  }
}
