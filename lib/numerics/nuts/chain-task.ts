import type { Task } from "../computation";
import { Random } from "../random";
import { Chain, type ChainState } from "./chain";
import type { Model } from "./model";
import { warmUp } from "./warm-up";

export interface ChainInput<Data> {
  data: Data;
  seed: number;
  stream: number;
  draws: number;
  /** Absent for a new chain, which is warmed up first. */
  state?: ChainState;
}

export interface ChainOutput {
  state: ChainState;
  /** One row of `width` quantities after another. */
  draws: Float64Array;
  width: number;
  divergences: number;
  steps: number;
}

export type ChainTask<Data> = Task<ChainInput<Data>, ChainOutput>;

/** The default export for a model's `lib/<path>.task.ts`. The model is built on the chain's thread. */
export function chainTask<Data>(path: string, buildModel: (data: Data) => Model): ChainTask<Data> {
  return { path, run: (input) => runChain(buildModel(input.data), input) };
}

function runChain(model: Model, input: ChainInput<unknown>): ChainOutput {
  const random = new Random(input.seed, input.stream);
  const chain = new Chain(model, random, input.state ?? warmUp(model, random));
  const width = model.quantityCount;
  const quantities = new Float64Array(width);
  const draws = new Float64Array(input.draws * width);
  let divergences = 0;
  let steps = 0;
  for (let draw = 0; draw < input.draws; draw++) {
    chain.advance();
    model.report(chain.current.position, quantities, random);
    draws.set(quantities, draw * width);
    if (chain.diverged) divergences++;
    steps += chain.steps;
  }
  return { state: chain.state, draws, width, divergences, steps };
}
