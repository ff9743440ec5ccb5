import { sum } from "@/lib/numerics/vectors";
import { boundAsReading } from "@/lib/numerics/truncated-normal";
import { ERROR_WIDTHS, errorDensity, PRIOR_ERROR_COUNTS, ratesFromCounts } from "./error-mixture";
import { LARGE_MATTER, type Layout } from "./layout";
import type { Readings } from "./readings";
import { Stretches } from "./stretches";

/** Holds a level near its start where no rating speaks of it. */
const ANCHOR_PRECISION = 0.04;
const POOLING_DEGREES_OF_FREEDOM = 8;
/** Nobody judges work to better than about 4%, however well the ballots agree. */
const LEAST_VARIANCE = 0.0016;
const FEW_RATERS = 8;

/** What a sweep learns of the errors: how many are of each width, and each ballot's noise. */
interface Errors {
  counts: number[];
  squares: Float64Array;
  freedom: Float64Array;
}

export interface FitStart {
  firmLevels: number[];
  ballotLevels: number[];
  typicalVariance: number;
}

/**
 * Fits log score = firm's level + ballot's level + error by Gaussian belief propagation. One sweep
 * is linear in the ratings, and gives each rating's residual against all the others, which is what
 * lets thousands of simulated matters be fitted and scanned.
 */
export class HonestFit {
  /** Firms first, then ballots. */
  private readonly precision: Float64Array;
  private readonly weightedSum: Float64Array;
  /** For each cell: the precision and weighted level that it sends its firm, then its ballot. */
  private readonly messages: Float64Array;
  readonly hidden: Uint8Array;
  readonly raterVariance: Float64Array;
  /** Each rating less what the other ratings predict for it. */
  readonly residual: Float64Array;
  /** The variances of that prediction's two parts, and of the reading itself. */
  readonly firmVariance: Float64Array;
  readonly ballotVariance: Float64Array;
  readonly readingVariance: Float64Array;
  readonly stretches: Stretches;
  typicalVariance = 0;
  /** How many ratings' worth of evidence on the noise is left once the levels are fitted. */
  degreesOfFreedom = 0;
  errorCounts = PRIOR_ERROR_COUNTS;
  readings!: Readings;

  constructor(readonly layout: Layout) {
    const { firmCount, ballotCount, cellCount } = layout;
    this.precision = new Float64Array(firmCount + ballotCount);
    this.weightedSum = new Float64Array(firmCount + ballotCount);
    this.messages = new Float64Array(4 * cellCount);
    this.hidden = new Uint8Array(cellCount);
    this.raterVariance = new Float64Array(ballotCount);
    this.residual = new Float64Array(cellCount);
    this.firmVariance = new Float64Array(cellCount);
    this.ballotVariance = new Float64Array(cellCount);
    this.readingVariance = new Float64Array(cellCount);
    this.stretches = new Stretches(layout);
  }

  startAt(readings: Readings, { firmLevels, ballotLevels, typicalVariance }: FitStart): this {
    const { firmCount, cellCount, firmOf, ballotOf } = this.layout;
    const levels = [...firmLevels, ...ballotLevels];
    const sent = 0.5 / typicalVariance;
    this.precision.fill(ANCHOR_PRECISION);
    for (let cell = 0; cell < cellCount; cell++) {
      this.messages[4 * cell] = this.messages[4 * cell + 2] = sent;
      this.messages[4 * cell + 1] = sent * firmLevels[firmOf[cell]];
      this.messages[4 * cell + 3] = sent * ballotLevels[ballotOf[cell]];
      this.precision[firmOf[cell]] += sent;
      this.precision[firmCount + ballotOf[cell]] += sent;
    }
    levels.forEach((level, node) => (this.weightedSum[node] = level * this.precision[node]));
    this.readings = readings;
    this.stretches.startAt(firmLevels);
    this.raterVariance.fill(typicalVariance);
    this.typicalVariance = typicalVariance;
    this.errorCounts = PRIOR_ERROR_COUNTS;
    return this;
  }

  /** Becomes the fit that `source` would have been without these ratings. */
  refitWithout(source: HonestFit, cells: number[], sweeps: number): this {
    return this.copyWithout(source, cells).settle(sweeps);
  }

  /**
   * The same, but good only for these ratings. A few ratings hardly move the rest of a large matter,
   * so there only their own ballots are swept, and those that rate a thinly rated firm among them.
   */
  refitNear(source: HonestFit, cells: number[], sweeps: number): this {
    const { ballotOf, firmOf, cellsOfFirm, cellCount } = this.layout;
    if (cellCount < LARGE_MATTER) return this.refitWithout(source, cells, sweeps);
    const rivals = cells
      .map((cell) => cellsOfFirm[firmOf[cell]])
      .filter(({ length }) => length <= FEW_RATERS);
    const ballots = [...new Set([...cells, ...rivals.flat()].map((cell) => ballotOf[cell]))];
    this.copyWithout(source, cells);
    for (let sweep = 0; sweep < sweeps; sweep++) this.poolNoise(ballots, this.sweep(ballots));
    return this;
  }

  private copyWithout(source: HonestFit, cells: number[]): this {
    this.readings = source.readings;
    this.stretches.copy(source.stretches);
    this.precision.set(source.precision);
    this.weightedSum.set(source.weightedSum);
    this.messages.set(source.messages);
    this.hidden.set(source.hidden);
    this.raterVariance.set(source.raterVariance);
    this.typicalVariance = source.typicalVariance;
    this.degreesOfFreedom = source.degreesOfFreedom;
    this.errorCounts = source.errorCounts;
    for (const cell of cells) {
      this.hidden[cell] = 1;
      this.send(4 * cell, this.layout.firmOf[cell], 0, 0);
      this.send(4 * cell + 2, this.layout.firmCount + this.layout.ballotOf[cell], 0, 0);
    }
    return this;
  }

  settle(sweeps: number): this {
    const ballots = [...this.layout.cellsOfBallot.keys()];
    for (let sweep = 0; sweep < sweeps; sweep++) {
      const errors = this.sweep(ballots);
      this.stretches.pool();
      this.errorCounts = errors.counts;
      this.degreesOfFreedom = sum(errors.freedom);
      this.typicalVariance = this.typicalVarianceOf(errors);
      this.poolNoise(ballots, errors);
    }
    return this;
  }

  asStart(): FitStart {
    const levels = Array.from(this.weightedSum, (sum, node) => sum / this.precision[node]);
    return {
      firmLevels: levels.slice(0, this.layout.firmCount),
      ballotLevels: levels.slice(this.layout.firmCount),
      typicalVariance: this.typicalVariance,
    };
  }

  /** The variance of a cell's residual, were its error an ordinary one. */
  residualVariance(cell: number): number {
    const prediction = this.firmVariance[cell] + this.ballotVariance[cell];
    return this.raterVariance[this.layout.ballotOf[cell]] + prediction + this.readingVariance[cell];
  }

  private send(message: number, node: number, precision: number, level: number): void {
    this.precision[node] += precision - this.messages[message];
    this.weightedSum[node] += precision * level - this.messages[message + 1];
    this.messages[message] = precision;
    this.messages[message + 1] = precision * level;
  }

  private sweep(ballots: number[]): Errors {
    const { firmCount, ballotCount, firmOf, cellsOfBallot } = this.layout;
    const { logScore, roundingVariance, isBound } = this.readings;
    const { precision, weightedSum, messages, stretches } = this;
    const rates = ratesFromCounts(this.errorCounts);
    const counts = [...PRIOR_ERROR_COUNTS];
    const chances = new Float64Array(3);
    const squares = new Float64Array(ballotCount);
    const freedom = new Float64Array(ballotCount);
    for (const ballot of ballots) {
      const node = firmCount + ballot;
      const noise = this.raterVariance[ballot];
      const stretch = stretches.estimate[ballot];
      let [weights, standings, misses, information, pull] = [1e-9, 0, 0, 0, 0];
      for (const cell of cellsOfBallot[ballot]) {
        const standing = stretches.standing[cell];
        const firm = firmOf[cell];
        const firmVariance = 1 / (precision[firm] - messages[4 * cell]);
        const firmLevel = (weightedSum[firm] - messages[4 * cell + 1]) * firmVariance;
        const ballotVariance = 1 / (precision[node] - messages[4 * cell + 2]);
        const ballotLevel = (weightedSum[node] - messages[4 * cell + 3]) * ballotVariance;
        const prediction = firmVariance + ballotVariance;
        let residual = logScore[cell] - firmLevel - ballotLevel - stretch * standing;
        let reading = roundingVariance[cell];
        if (isBound[cell]) {
          const spread = Math.sqrt(prediction + noise);
          const exact = boundAsReading(residual / spread);
          residual = spread * exact.gap;
          reading = spread * spread * (exact.variance - 1);
        }
        this.residual[cell] = residual;
        this.firmVariance[cell] = firmVariance;
        this.ballotVariance[cell] = ballotVariance;
        this.readingVariance[cell] = reading;
        if (this.hidden[cell]) {
          this.readingVariance[cell] += standing * standing * stretches.variance[ballot];
          continue;
        }

        errorDensity(residual, noise, prediction + reading, rates, chances);
        let weight = 0;
        for (let width = 0; width < 3; width++) {
          const own = noise * ERROR_WIDTHS[width];
          const total = 1 / (own + prediction + reading);
          const informed = chances[width] * own * total;
          weight += chances[width] / (own + reading);
          counts[width] += chances[width];
          freedom[ballot] += informed;
          squares[ballot] += informed * noise * Math.min(residual * residual * total, 9);
        }
        this.send(4 * cell, firm, 1 / (1 / weight + ballotVariance), firmLevel + residual);
        const sent = 1 / (1 / weight + firmVariance);
        this.send(4 * cell + 2, node, sent, ballotLevel + residual);
        weights += sent;
        standings += sent * standing;
        misses += sent * (ballotLevel + residual);
        information += sent * standing * standing;
        pull += sent * standing * (ballotLevel + residual);
      }
      const centre = standings / weights;
      stretches.update(ballot, information - centre * standings, pull - centre * misses);
    }
    return { counts, squares, freedom };
  }

  private typicalVarianceOf({ squares, freedom }: Errors): number {
    let pooledSquares = 1e-9;
    let pooledFreedom = 1e-9;
    for (let ballot = 0; ballot < squares.length; ballot++) {
      const weight =
        1 / (this.raterVariance[ballot] * (POOLING_DEGREES_OF_FREEDOM + freedom[ballot]));
      pooledSquares += weight * squares[ballot];
      pooledFreedom += weight * freedom[ballot];
    }
    return Math.max(pooledSquares / pooledFreedom, LEAST_VARIANCE);
  }

  private poolNoise(ballots: number[], { squares, freedom }: Errors): void {
    for (const ballot of ballots) {
      const pooled = POOLING_DEGREES_OF_FREEDOM * this.typicalVariance + squares[ballot];
      const variance = pooled / (POOLING_DEGREES_OF_FREEDOM + freedom[ballot]);
      this.raterVariance[ballot] = Math.max(variance, LEAST_VARIANCE);
    }
  }
}

/** The fit from a cold start, run until it no longer remembers that start. */
export function fitFromScratch(layout: Layout, readings: Readings): HonestFit {
  const fit = new HonestFit(layout).startAt(readings, {
    firmLevels: new Array(layout.firmCount).fill(0),
    ballotLevels: layout.cellsOfBallot.map((cells) => -Math.log(cells.length)),
    typicalVariance: 1,
  });
  // Each restart moves the anchors to the last fit, so they end up pulling on nothing.
  for (let restart = 0; restart < 3; restart++) fit.startAt(readings, fit.settle(20).asStart());
  return fit.settle(20);
}
