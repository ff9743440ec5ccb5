import type { Random } from "../random";
import { Metric } from "./metric";
import type { Model } from "./model";
import { Point } from "./point";
import { Stretch } from "./stretch";

const MOST_DOUBLINGS = 10;
const DIVERGENT_ENERGY_ERROR = 1000;
/** Keeps a weight finite while a chain is still falling from a poor start. */
const LARGEST_LOG_WEIGHT = 500;

/** Where a chain stands and how it moves: enough to go on with it on another thread. */
export interface ChainState {
  position: Float64Array;
  metricRoot: Float64Array;
  stepSize: number;
}

/** The No-U-Turn sampler (Hoffman and Gelman, 2014), with multinomial sampling (Betancourt, 2017). */
export class Chain {
  readonly current: Point;
  metric: Metric;
  stepSize: number;

  // Of the latest draw.
  steps = 0;
  diverged = false;
  private acceptanceSum = 0;
  private startEnergy = 0;

  /** Index 0 is the trajectory's end backward in time, and 1 its end forward. */
  private readonly ends: Point[];
  private readonly momenta: Float64Array[];
  private readonly candidate: Point;
  private readonly trajectory: Stretch;
  private readonly unjoined: Stretch[];

  constructor(
    private readonly model: Model,
    private readonly random: Random,
    state: ChainState,
  ) {
    const { dimension } = model;
    this.current = new Point(dimension);
    this.current.position.set(state.position);
    this.current.logDensity = model.logDensity(this.current.position, this.current.gradient);
    if (!Number.isFinite(this.current.logDensity)) {
      throw new RangeError("The model has no density where the chain starts.");
    }
    this.metric = new Metric(state.metricRoot, dimension);
    this.stepSize = state.stepSize;
    this.ends = [new Point(dimension), new Point(dimension)];
    this.momenta = [new Float64Array(dimension), new Float64Array(dimension)];
    this.candidate = new Point(dimension);
    this.trajectory = new Stretch(dimension);
    this.unjoined = Array.from({ length: MOST_DOUBLINGS }, () => new Stretch(dimension));
  }

  get state(): ChainState {
    const { current, metric, stepSize } = this;
    return { position: current.position, metricRoot: metric.root, stepSize };
  }

  /** The mean chance of accepting a step of the latest trajectory. */
  get acceptance(): number {
    return this.acceptanceSum / this.steps;
  }

  /** Moves `current` to the next draw. */
  advance(): void {
    const { random, trajectory } = this;
    this.launch();
    let weight = 1;
    let facing = 1;
    for (let doublings = 0; doublings < MOST_DOUBLINGS; doublings++) {
      const side = random.below(2);
      if (side !== facing) trajectory.reverse();
      facing = side;
      const addedWeight = this.extend(side, 1 << doublings);
      if (addedWeight < 0) return;
      // Favouring the new half carries the draw further from its start.
      if (random.uniform() * weight < addedWeight) this.current.copy(this.candidate);
      weight += addedWeight;
      if (!trajectory.join(this.unjoined[0])) return;
    }
  }

  private launch(): void {
    const momentum = this.momenta[0];
    for (let at = 0; at < momentum.length; at++) momentum[at] = this.random.normal();
    this.momenta[1].set(momentum);
    this.ends[0].copy(this.current);
    this.ends[1].copy(this.current);
    this.trajectory.begin(momentum);
    this.startEnergy = energy(this.current, momentum);
    this.steps = 0;
    this.acceptanceSum = 0;
    this.diverged = false;
  }

  /** Takes steps from one end and picks a candidate among them. Gives their weight, or -1 to stop. */
  private extend(side: number, stepCount: number): number {
    const { unjoined } = this;
    const end = this.ends[side];
    const momentum = this.momenta[side];
    let weight = 0;
    let height = 0;
    for (let step = 0; step < stepCount; step++) {
      this.leapfrog(end, momentum, side === 1 ? this.stepSize : -this.stepSize);
      const logWeight = this.startEnergy - energy(end, momentum);
      if (!(logWeight > -DIVERGENT_ENERGY_ERROR && logWeight < Infinity)) {
        this.diverged = true;
        return -1;
      }
      const stepWeight = Math.exp(Math.min(logWeight, LARGEST_LOG_WEIGHT));
      this.acceptanceSum += Math.min(stepWeight, 1);
      weight += stepWeight;
      if (this.random.uniform() * weight < stepWeight) this.candidate.copy(end);

      // Stretches of equal length join, as the digits of a binary counter carry.
      unjoined[height++].begin(momentum);
      for (let carry = step; carry & 1; carry >>= 1) {
        height--;
        if (!unjoined[height - 1].join(unjoined[height])) return -1;
      }
    }
    return weight;
  }

  private leapfrog(end: Point, momentum: Float64Array, step: number): void {
    this.metric.push(momentum, end.gradient, step / 2);
    this.metric.move(end.position, momentum, step);
    end.logDensity = this.model.logDensity(end.position, end.gradient);
    this.metric.push(momentum, end.gradient, step / 2);
    this.steps++;
  }
}

function energy(point: Point, momentum: Float64Array): number {
  let squares = 0;
  for (let at = 0; at < momentum.length; at++) squares += momentum[at] * momentum[at];
  return squares / 2 - point.logDensity;
}
