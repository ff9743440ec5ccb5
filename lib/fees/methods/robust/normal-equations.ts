import { factorCholesky, invertCholesky, solveCholesky } from "@/lib/numerics/cholesky";
import type { RatingTable } from "./rating-table";

const ALMOST_FLAT = 1e-8;

/**
 * Weighted least squares for value = log share + ballot's scale + error, with each scale
 * integrated out. One instance serves many fits, and allocates nothing for them.
 */
export class NormalEquations {
  /** The Cholesky factor of the log shares' precision. */
  readonly factor: Float64Array;
  readonly logShares: Float64Array;
  readonly ballotPrecisions: Float64Array;

  constructor(
    readonly table: RatingTable,
    /** Of the log shares. It is read afresh for each fit. */
    readonly priorPrecisions: Float64Array = new Float64Array(table.firmCount).fill(ALMOST_FLAT),
  ) {
    this.factor = new Float64Array(table.firmCount * table.firmCount);
    this.logShares = new Float64Array(table.firmCount);
    this.ballotPrecisions = new Float64Array(table.ballotCount);
  }

  solve(values: Float64Array, precisions: Float64Array): void {
    const { factor, logShares } = this;
    const { firmCount, ballotCount } = this.table;
    factor.fill(0);
    logShares.fill(0);
    for (let firm = 0; firm < firmCount; firm++) {
      factor[firm * firmCount + firm] = this.priorPrecisions[firm];
    }
    for (let ballot = 0; ballot < ballotCount; ballot++) this.addBallot(ballot, values, precisions);
    if (!factorCholesky(factor, firmCount)) throw new RangeError("The fit has no solution.");
    solveCholesky(factor, firmCount, logShares);
  }

  /** Fills `residuals` for the last fit. */
  findResiduals(values: Float64Array, precisions: Float64Array, residuals: Float64Array): void {
    const { ballotCount, ballotStarts, firmOf } = this.table;
    for (let ballot = 0; ballot < ballotCount; ballot++) {
      const end = ballotStarts[ballot + 1];
      let weighted = 0;
      for (let rating = ballotStarts[ballot]; rating < end; rating++) {
        residuals[rating] = values[rating] - this.logShares[firmOf[rating]];
        weighted += precisions[rating] * residuals[rating];
      }
      const scale = weighted / this.ballotPrecisions[ballot];
      for (let rating = ballotStarts[ballot]; rating < end; rating++) residuals[rating] -= scale;
    }
  }

  private addBallot(ballot: number, values: Float64Array, precisions: Float64Array): void {
    const { factor, logShares } = this;
    const { firmCount, ballotStarts, firmOf } = this.table;
    const start = ballotStarts[ballot];
    const end = ballotStarts[ballot + 1];
    let total = 0;
    let weighted = 0;
    for (let rating = start; rating < end; rating++) {
      total += precisions[rating];
      weighted += precisions[rating] * values[rating];
    }
    this.ballotPrecisions[ballot] = total;
    const mean = weighted / total;
    for (let rating = start; rating < end; rating++) {
      const firm = firmOf[rating];
      const row = firm * firmCount;
      const fraction = precisions[rating] / total;
      logShares[firm] += precisions[rating] * (values[rating] - mean);
      factor[row + firm] += precisions[rating] * (1 - fraction);
      for (let other = start; other < rating; other++) {
        factor[row + firmOf[other]] -= fraction * precisions[other];
      }
    }
  }
}

/** The uncertainty of a solved system, from which a rating's pull on the fit follows. */
export class FitCovariance {
  /** Between log shares. */
  readonly ofFirms: Float64Array;
  /** Row b: between each log share and ballot b's weighted mean of the log shares. */
  readonly ofBallots: Float64Array;
  private readonly meanVariances: Float64Array;
  private precisions: Float64Array = new Float64Array(0);

  constructor(private readonly system: NormalEquations) {
    const { firmCount, ballotCount } = system.table;
    this.ofFirms = new Float64Array(firmCount * firmCount);
    this.ofBallots = new Float64Array(ballotCount * firmCount);
    this.meanVariances = new Float64Array(ballotCount);
  }

  /** Call after each `solve`, with the same precisions. */
  update(precisions: Float64Array): this {
    const { ofFirms, ofBallots } = this;
    const { table, factor, ballotPrecisions } = this.system;
    const { firmCount, ballotOf, firmOf } = table;
    this.precisions = precisions;
    invertCholesky(factor, firmCount, ofFirms);
    ofBallots.fill(0);
    for (let rating = 0; rating < firmOf.length; rating++) {
      const fraction = precisions[rating] / ballotPrecisions[ballotOf[rating]];
      const from = firmOf[rating] * firmCount;
      const to = ballotOf[rating] * firmCount;
      for (let k = 0; k < firmCount; k++) ofBallots[to + k] += fraction * ofFirms[from + k];
    }
    for (let ballot = 0; ballot < table.ballotCount; ballot++) {
      this.meanVariances[ballot] = this.betweenMeans(ballot, ballot);
    }
    return this;
  }

  /** Between a rating's fitted value and a firm's log share. */
  withFirm(rating: number, firm: number): number {
    const { firmCount, ballotOf, firmOf } = this.system.table;
    return (
      this.ofFirms[firmOf[rating] * firmCount + firm] -
      this.ofBallots[ballotOf[rating] * firmCount + firm]
    );
  }

  /** Between two ratings' fitted values. */
  between(first: number, second: number): number {
    const { firmCount, ballotOf, firmOf } = this.system.table;
    const [firstBallot, secondBallot] = [ballotOf[first], ballotOf[second]];
    const ofScales =
      firstBallot === secondBallot
        ? this.meanVariances[firstBallot] + 1 / this.system.ballotPrecisions[firstBallot]
        : this.betweenMeans(firstBallot, secondBallot);
    const crossed = this.ofBallots[secondBallot * firmCount + firmOf[first]];
    return this.withFirm(first, firmOf[second]) - crossed + ofScales;
  }

  private betweenMeans(first: number, second: number): number {
    const { firmCount, ballotStarts, firmOf } = this.system.table;
    let sum = 0;
    for (let rating = ballotStarts[second]; rating < ballotStarts[second + 1]; rating++) {
      sum += this.precisions[rating] * this.ofBallots[first * firmCount + firmOf[rating]];
    }
    return sum / this.system.ballotPrecisions[second];
  }
}
