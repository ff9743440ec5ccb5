import { addScaled, dot, scale } from "./vectors";

/** Gives the value to be minimised, and overwrites `gradient`. */
export type Objective = (position: Float64Array, gradient: Float64Array) => number;

export interface Minimum {
  position: Float64Array;
  value: number;
  converged: boolean;
}

interface Correction {
  move: Float64Array;
  gradientChange: Float64Array;
  curvature: number;
}

const CORRECTIONS_KEPT = 12;
const MOST_ITERATIONS = 500;
const MOST_HALVINGS = 40;
const LEAST_GAIN_SHARE = 1e-4;

/**
 * Limited-memory BFGS (Nocedal, 1980) with a backtracking search. It stops when the next step
 * promises less than `tolerance`, in the objective's own units.
 */
export function minimize(objective: Objective, start: Float64Array, tolerance: number): Minimum {
  let position = start.slice();
  let gradient = new Float64Array(start.length);
  let value = objective(position, gradient);
  const corrections: Correction[] = [];

  for (let iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
    const direction = descentDirection(gradient, corrections);
    const promised = -dot(direction, gradient);
    if (promised < tolerance) return { position, value, converged: true };

    const next = position.slice();
    const nextGradient = new Float64Array(start.length);
    let nextValue = Number.NaN;
    for (let halvings = 0, length = 1; ; halvings++, length /= 2) {
      if (halvings === MOST_HALVINGS) return { position, value, converged: false };
      next.set(position);
      addScaled(next, length, direction);
      nextValue = objective(next, nextGradient);
      if (nextValue <= value - LEAST_GAIN_SHARE * length * promised) break;
    }

    const move = next.map((coordinate, at) => coordinate - position[at]);
    const gradientChange = nextGradient.map((slope, at) => slope - gradient[at]);
    const curvature = dot(move, gradientChange);
    if (curvature > 0) corrections.push({ move, gradientChange, curvature });
    if (corrections.length > CORRECTIONS_KEPT) corrections.shift();
    [position, gradient, value] = [next, nextGradient, nextValue];
  }
  return { position, value, converged: false };
}

function descentDirection(gradient: Float64Array, corrections: Correction[]): Float64Array {
  const direction = gradient.map((slope) => -slope);
  const shares = corrections.toReversed().map(({ move, gradientChange, curvature }) => {
    const share = dot(move, direction) / curvature;
    addScaled(direction, -share, gradientChange);
    return share;
  });
  const latest = corrections.at(-1);
  scale(
    direction,
    latest
      ? latest.curvature / dot(latest.gradientChange, latest.gradientChange)
      : 1 / Math.max(1, Math.sqrt(dot(gradient, gradient))),
  );
  for (const { move, gradientChange, curvature } of corrections) {
    addScaled(direction, shares.pop()! - dot(gradientChange, direction) / curvature, move);
  }
  return direction;
}
