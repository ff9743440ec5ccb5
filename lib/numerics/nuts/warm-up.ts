import type { Random } from "../random";
import { Chain, type ChainState } from "./chain";
import { estimateMetric } from "./estimate-metric";
import { Metric } from "./metric";
import type { Model } from "./model";
import { RunningCovariance } from "./running-covariance";
import { StepSizeTuner } from "./step-size-tuner";

/** Each window's draws give the next its metric. The first are short, to forget the start soon. */
const METRIC_WINDOWS = [10, 10, 15, 25, 50, 130];
/** What a dense metric needs in the end. Half as many give a rough one. */
const DRAWS_PER_DIMENSION = 6;
const STEP_SIZE_WINDOW = 60;
const FIRST_STEP_SIZE = 0.1;

/** Starts a chain, brings it to the bulk of the distribution, and tunes it. */
export function warmUp(model: Model, random: Random): ChainState {
  const { dimension } = model;
  const position = Float64Array.from({ length: dimension }, () => 2 * random.uniform() - 1);
  model.placeStart?.(position);
  const metricRoot = new Float64Array(dimension).fill(1);
  const chain = new Chain(model, random, { position, metricRoot, stepSize: FIRST_STEP_SIZE });

  const denseWindow = DRAWS_PER_DIMENSION * dimension;
  const isShort = model.isCorrelated && METRIC_WINDOWS.every((length) => length < denseWindow);
  for (const length of isShort ? [...METRIC_WINDOWS, denseWindow] : METRIC_WINDOWS) {
    const isDense = model.isCorrelated === true && 2 * length >= denseWindow;
    const positions = new RunningCovariance(dimension, isDense);
    const gradients = new RunningCovariance(dimension, isDense);
    tuneStepSize(chain, length, () => {
      positions.add(chain.current.position);
      gradients.add(chain.current.gradient);
    });
    const root = estimateMetric(positions, gradients);
    if (root) chain.metric = new Metric(root, dimension);
  }
  tuneStepSize(chain, STEP_SIZE_WINDOW);
  return chain.state;
}

function tuneStepSize(chain: Chain, length: number, onDraw?: () => void): void {
  const tuner = new StepSizeTuner(chain.stepSize);
  for (let draw = 0; draw < length; draw++) {
    chain.advance();
    chain.stepSize = tuner.update(chain.acceptance);
    onDraw?.();
  }
  chain.stepSize = tuner.settled;
}
