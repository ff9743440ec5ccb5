import { addScaled, dot } from "@/lib/numerics/vectors";
import type { BinnedRows, Model } from "./binned-rows";
import { addBlock, type Block, blockOf, columnProducts, type Term } from "./terms";

const RIDGE_SWEEPS = 5;
const LASSO_SWEEPS = 2;
/** A group enters the LASSO when its chi-square is this many standard deviations above chance. */
const LASSO_PENALTY = 2.5;
const LEAST_NOISE = 1e-9;

/** A term as it is being fitted. Its columns are nearly orthogonal, so they move together. */
class Group {
  readonly block: Block;
  readonly squares: Float64Array;
  readonly coefficients: Float64Array;

  constructor(term: Term, rows: BinnedRows) {
    this.block = blockOf(term, rows);
    this.squares = columnProducts(this.block, this.block.values);
    this.coefficients = new Float64Array(this.block.columnCount);
  }

  /** Each column's product with the residuals, as if its own coefficient were zero. */
  evidence(residuals: Float64Array): Float64Array {
    const products = columnProducts(this.block, residuals);
    for (let at = 0; at < products.length; at++) {
      products[at] += this.squares[at] * this.coefficients[at];
    }
    return products;
  }

  /** Stops short of the goal where overlapping columns would overshoot it. */
  moveTowards(goal: Float64Array, residuals: Float64Array, scratch: Float64Array): void {
    let expected = 0;
    for (let at = 0; at < goal.length; at++) {
      goal[at] -= this.coefficients[at];
      expected += this.squares[at] * goal[at] * goal[at];
    }
    if (expected === 0) return;
    addBlock(this.block, goal, scratch.fill(0));
    const step = Math.min(1, expected / dot(scratch, scratch));
    addScaled(this.coefficients, step, goal);
    addScaled(residuals, -step, scratch);
  }
}

export function noiseOf(residuals: Float64Array): number {
  return Math.max(LEAST_NOISE, dot(residuals, residuals) / residuals.length);
}

/** Ridge regression in which each term's penalty is estimated from the data (empirical Bayes). */
export function fitRidge(rows: BinnedRows, targets: Float64Array, terms: Term[]): Model {
  const groups = terms.map((term) => new Group(term, rows));
  const residuals = targets.slice();
  const scratch = new Float64Array(rows.count);
  const noise = noiseOf(targets);
  for (let sweep = 0; sweep < RIDGE_SWEEPS; sweep++) {
    for (const group of groups) {
      const goal = group.evidence(residuals);
      const spread = spreadOf(goal, group.squares, noise);
      for (let at = 0; at < goal.length; at++)
        goal[at] *= spread / (1 + spread * group.squares[at]);
      group.moveTowards(goal, residuals, scratch);
    }
  }
  const fitted = terms
    .map((term, index) => ({ term, coefficients: groups[index].coefficients }))
    .filter(({ coefficients }) => coefficients.some((value) => value !== 0));
  return (others) => {
    const totals = new Float64Array(others.count);
    for (const { term, coefficients } of fitted)
      addBlock(blockOf(term, others), coefficients, totals);
    return totals;
  };
}

/** The likeliest variance of a group's coefficients, in units of the noise, by Fisher scoring. */
function spreadOf(evidence: Float64Array, squares: Float64Array, noise: number): number {
  let spread = 0;
  for (let round = 0; round < 3; round++) {
    let excess = 0;
    let information = 0;
    for (let at = 0; at < evidence.length; at++) {
      const variance = 1 + spread * squares[at];
      const weight = 1 / (variance * variance);
      excess += weight * ((evidence[at] * evidence[at]) / noise - squares[at]);
      information += weight * squares[at] * squares[at];
    }
    if (excess <= 0) return 0;
    spread = excess / information;
  }
  return spread;
}

/**
 * The group LASSO (Yuan and Lin, 2006). For each term, how far its evidence exceeds the penalty:
 * positive if the term is selected. Terms that fail at first sight are not tried again.
 */
export function lassoMargins(rows: BinnedRows, targets: Float64Array, terms: Term[]): number[] {
  const residuals = targets.slice();
  const scratch = new Float64Array(rows.count);
  const noise = noiseOf(targets);
  const active = new Map<number, Group>();
  const margins = terms.map(() => -Infinity);
  for (let sweep = 0; sweep < LASSO_SWEEPS; sweep++) {
    terms.forEach((term, index) => {
      const group = sweep === 0 ? new Group(term, rows) : active.get(index);
      if (!group) return;
      const goal = group.evidence(residuals);
      let chiSquare = 0;
      let freedom = 0;
      for (let at = 0; at < goal.length; at++) {
        if (group.squares[at] === 0) continue;
        chiSquare += (goal[at] * goal[at]) / (group.squares[at] * noise);
        goal[at] /= group.squares[at];
        freedom++;
      }
      if (chiSquare === 0) return;
      const deviation = Math.sqrt(2 * freedom);
      const threshold = freedom + LASSO_PENALTY * (deviation + 1);
      margins[index] = (chiSquare - threshold) / deviation;
      if (margins[index] > 0) active.set(index, group);
      const kept = Math.max(0, 1 - Math.sqrt(threshold / chiSquare));
      for (let at = 0; at < goal.length; at++) goal[at] *= kept;
      group.moveTowards(goal, residuals, scratch);
    });
  }
  return margins;
}
