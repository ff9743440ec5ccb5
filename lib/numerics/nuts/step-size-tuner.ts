const TARGET_ACCEPTANCE = 0.8;
const SHRINKAGE = 0.1;
const EARLY_DAMPING = 10;

/** Dual averaging (Hoffman and Gelman, 2014, section 3.2). */
export class StepSizeTuner {
  private readonly anchor: number;
  private updates = 0;
  private meanShortfall = 0;
  private meanLogStep = 0;

  constructor(stepSize: number) {
    this.anchor = Math.log(2 * stepSize);
  }

  /** The step size to try next. */
  update(acceptance: number): number {
    const updates = ++this.updates;
    const root = Math.sqrt(updates);
    const shortfall = TARGET_ACCEPTANCE - acceptance;
    this.meanShortfall += (shortfall - this.meanShortfall) / (updates + EARLY_DAMPING);
    const logStep = this.anchor - (root / SHRINKAGE) * this.meanShortfall;
    this.meanLogStep += (logStep - this.meanLogStep) / (root * Math.sqrt(root));
    return Math.exp(logStep);
  }

  /** The step size to keep. */
  get settled(): number {
    return Math.exp(this.meanLogStep);
  }
}
