import { factorCholesky, invertCholesky } from "@/lib/numerics/cholesky";
import { dot, sum } from "@/lib/numerics/vectors";
import { toShares } from "../../log-shares";
import { effectOfLogStep, type Effects, type Subject } from "../influence";
import { takesBallotWithIt } from "../removability";
import { addCurved, type Term } from "./term";

const TOLERANCE = 1e-8;

/** What a method minimises, near its fit. */
export interface LocalModel {
  /** Whether the terms are in the log shares or in the shares themselves. */
  isLogarithmic: boolean;
  /** A ballot's term, whole or without the rating at one position. */
  termOf(ballot: number, without?: number): Term;
  /** A term over all the firms that no ballot brings. */
  prior?: Term;
}

export function localEffects(subject: Subject, model: LocalModel): Effects {
  const effects = new LocalEffects(subject, model);
  return { ratingEffects: effects.ofRatings(), ballotEffects: effects.ofBallots() };
}

/** Each effect is one Newton step from the fit, with the curvature of the ballots that remain. */
export class LocalEffects {
  private readonly terms: Term[];
  private readonly covariance: Float64Array[];

  constructor(
    private readonly subject: Subject,
    private readonly model: LocalModel,
  ) {
    this.terms = subject.ratings.ballots.map((_, ballot) => model.termOf(ballot));
    this.covariance = this.invertCurvature();
  }

  ofBallots(): number[][] {
    const { ratings, fit, canRemoveBallot } = this.subject;
    return ratings.ballots.map(({ rated }, ballot) => {
      if (!canRemoveBallot[ballot]) return [];
      const force = solveChange(this.blockOf(rated), this.terms[ballot]);
      const steps = this.covariance.map((row) => dot(pick(row, rated), force));
      const without = this.model.isLogarithmic
        ? toShares(Float64Array.from(fit.shares, (share, firm) => Math.log(share) + steps[firm]))
        : fit.shares.map((share, firm) => Math.max(0, share + steps[firm]));
      return fit.shares.map((share, firm) => share - without[firm]);
    });
  }

  ofRatings(): number[][] {
    const { ratings, fit, canRemoveRating } = this.subject;
    const withMean = Float64Array.from(this.covariance, (row) => dot(row, fit.shares));
    return ratings.ballots.map((prepared, ballot) => {
      const block = this.blockOf(prepared.rated);
      const ballotWithMean = pick(withMean, prepared.rated);
      return prepared.rated.map((firm, at) => {
        if (!canRemoveRating[ballot][at] || takesBallotWithIt(prepared, at)) return Number.NaN;
        const force = solveChange(block, this.terms[ballot], this.model.termOf(ballot, at));
        const step = dot(block[at], force);
        return this.model.isLogarithmic
          ? effectOfLogStep(fit.shares[firm], step, dot(ballotWithMean, force))
          : Math.min(fit.shares[firm], -step);
      });
    });
  }

  private blockOf(firms: number[]): Float64Array[] {
    return firms.map((firm) => pick(this.covariance[firm], firms));
  }

  /** The inverse of the whole curvature, among steps that add to zero. */
  private invertCurvature(): Float64Array[] {
    const { firms, ballots } = this.subject.ratings;
    const size = firms.length;
    const curvature = new Float64Array(size * size).fill(1);
    const add = ({ diagonal, first, second }: Term, rated: number[]): void =>
      rated.forEach((firm, row) => {
        curvature[firm * size + firm] += diagonal[row];
        for (let column = 0; column <= row; column++) {
          curvature[firm * size + rated[column]] +=
            first[row] * second[column] + second[row] * first[column];
        }
      });
    ballots.forEach(({ rated }, ballot) => add(this.terms[ballot], rated));
    if (this.model.prior) add(this.model.prior, [...firms.keys()]);
    if (!factorCholesky(curvature, size)) throw new RangeError("The fit is not at a minimum.");
    const inverse = new Float64Array(size * size);
    invertCholesky(curvature, size, inverse);

    const rows = firms.map((_, firm) => inverse.subarray(firm * size, (firm + 1) * size));
    const sums = rows.map((row) => sum(row));
    const whole = sum(sums);
    return rows.map((row, firm) => row.map((entry, at) => entry - (sums[firm] * sums[at]) / whole));
  }
}

function pick(values: Float64Array, firms: number[]): Float64Array {
  const picked = new Float64Array(firms.length);
  for (let at = 0; at < firms.length; at++) picked[at] = values[firms[at]];
  return picked;
}

/**
 * The force on a ballot's firms that moves the old fit to where it goes when one term replaces
 * another. Conjugate gradients, preconditioned by the old covariance, take only a few steps.
 */
function solveChange(covariance: Float64Array[], removed: Term, added?: Term): Float64Array {
  const size = covariance.length;
  const [force, residual, direction, moved, curved] = [0, 0, 0, 0, 0].map(
    () => new Float64Array(size),
  );
  for (let at = 0; at < size; at++) residual[at] = (added?.pull[at] ?? 0) - removed.pull[at];
  let goal = 0;
  for (let step = 0, earlier = Infinity; step < 2 * size; step++) {
    for (let at = 0; at < size; at++) curved[at] = dot(covariance[at], residual);
    const remaining = dot(residual, curved);
    if (step === 0) goal = TOLERANCE * remaining;
    if (!(remaining > goal)) break;
    const carried = remaining / earlier;
    earlier = remaining;
    for (let at = 0; at < size; at++) {
      moved[at] = curved[at] + carried * moved[at];
      curved[at] = direction[at] = residual[at] + carried * direction[at];
    }
    addCurved(removed, moved, -1, curved);
    if (added) addCurved(added, moved, 1, curved);
    const length = remaining / dot(moved, curved);
    for (let at = 0; at < size; at++) {
      force[at] += length * direction[at];
      residual[at] -= length * curved[at];
    }
  }
  return force;
}
