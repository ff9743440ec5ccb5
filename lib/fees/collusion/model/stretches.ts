import type { Layout } from "./layout";

const LEAST_SPREAD = 0.001;
const FIRST_SPREAD = 0.02;
/** A ballot that is flatter or steeper than this is far from the others, not a matter of style. */
const [FLATTEST, STEEPEST] = [-0.7, 1.5];

/**
 * Some honest raters spread their scores widely and some keep them close. Unless that is allowed for,
 * small firms with flat ballots look like a ring. A stretch of 0.2 widens every log ratio by a fifth.
 */
export class Stretches {
  /** For each cell, how far its firm stands above the average firm on its ballot. */
  readonly standing: Float64Array;
  readonly estimate: Float64Array;
  readonly variance: Float64Array;
  /** The variance of the stretches among raters, learned from the matter. */
  spread = FIRST_SPREAD;
  /** The same, as the ballots show it when a ring is not feared. */
  apparentSpread = 0;
  private excess = 0;
  private information = 0;
  private squares = 0;
  private informed = 0;

  constructor(private readonly layout: Layout) {
    this.standing = new Float64Array(layout.cellCount);
    this.estimate = new Float64Array(layout.ballotCount);
    this.variance = new Float64Array(layout.ballotCount);
  }

  startAt(firmLevels: number[]): void {
    const { cellsOfBallot, firmOf } = this.layout;
    for (const cells of cellsOfBallot) {
      const mean = cells.reduce((sum, cell) => sum + firmLevels[firmOf[cell]], 0) / cells.length;
      for (const cell of cells) this.standing[cell] = firmLevels[firmOf[cell]] - mean;
    }
    this.estimate.fill(0);
    this.variance.fill(0);
    this.spread = FIRST_SPREAD;
  }

  copy(source: Stretches): void {
    this.standing.set(source.standing);
    this.estimate.set(source.estimate);
    this.variance.set(source.variance);
    this.spread = source.spread;
    this.squares = this.informed = this.excess = this.information = 0;
  }

  /** Takes the weighted sums of standing squared, and of standing times residual. */
  update(ballot: number, information: number, pull: number): void {
    const variance = 1 / (information + 1 / this.spread);
    const score = pull + information * this.estimate[ballot];
    const estimate = variance * score;
    const informed = information * variance;
    this.estimate[ballot] = Math.max(FLATTEST, Math.min(estimate, STEEPEST));
    this.variance[ballot] = variance;
    this.squares += Math.min(estimate * estimate, 6 * informed * this.spread);
    this.informed += informed;
    if (!(information > 0)) return;
    this.excess += Math.min((score * score) / information, 9) - 1;
    this.information += information;
  }

  /** Call once every ballot is updated. */
  pool(): void {
    // Among few ballots a ring would pass for a difference of style, so there it takes more to believe.
    const doubt = 50 / this.layout.ballotCount;
    this.spread = Math.max(LEAST_SPREAD, this.squares / (this.informed + doubt));
    this.apparentSpread = this.excess / (this.information + 1);
    this.squares = this.informed = this.excess = this.information = 0;
  }
}
