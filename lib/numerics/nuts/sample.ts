import type { Computation } from "../computation";
import { type Convergence, judgeConvergence } from "../diagnostics/judge-convergence";
import { type DrawSummary, summarizeDraws } from "../diagnostics/summarize-draws";
import { concatenate, sum } from "../vectors";
import type { ChainState } from "./chain";
import type { ChainOutput, ChainTask } from "./chain-task";

const CHAINS = 4;
const FIRST_DRAWS = 2000;
/** The precision target: the Monte Carlo error of a mean is then 2.2% of a standard deviation. */
const TARGET_ESS = 2000;
const MOST_DRAWS = 32_000;
/** A model that needs more steps than this is given up, and is reported as it stands. */
const MOST_STEPS = 1_000_000;
const MOST_STEP_HALVINGS = 3;

export interface Posterior {
  /** For each chain, one row of the model's quantities after another. */
  chains: Float64Array[];
  summaries: DrawSummary[];
  diagnostics: Convergence;
}

export interface SamplingOptions {
  /** Exactly this many in all chains together. Without it, as many as the precision target needs. */
  draws?: number;
}

/** Samples a model in rounds, with each chain of a round as one thread task. */
export async function sample<Data>(
  task: ChainTask<Data>,
  data: Data,
  options: SamplingOptions,
  computation: Computation,
): Promise<Posterior> {
  const firstDraws = options.draws ?? FIRST_DRAWS;
  const chainCount = Math.min(CHAINS, firstDraws);
  let states: (ChainState | undefined)[] = new Array(chainCount).fill(undefined);
  let kept: ChainOutput[][] = [];
  let roundDraws = firstDraws;
  let halvings = 0;
  let steps = 0;

  for (let round = 0; ; round++) {
    computation.signal.throwIfAborted();
    const inputs = states.map((state, chain) => ({
      data,
      state,
      seed: computation.seed,
      stream: round * CHAINS + chain,
      draws: Math.floor((roundDraws + chainCount - 1 - chain) / chainCount),
    }));
    const outputs = await computation.map(task, inputs, (done) => {
      // The number of rounds is not known, so each takes half of what is left of the bar.
      const fraction = 1 - (2 - done / chainCount) / (2 << round);
      computation.progress(fraction, "Drawing from the model");
    });
    kept.push(outputs);
    states = outputs.map(({ state }) => state);
    steps += sum(outputs.map((output) => output.steps));

    const posterior = combine(kept);
    const { sound, draws, divergences, minBulkEss } = posterior.diagnostics;
    if (steps > MOST_STEPS) return posterior;
    if (divergences && halvings < MOST_STEP_HALVINGS) {
      // Such draws may have missed a narrow region, so all are drawn again with shorter steps.
      states = outputs.map(({ state }) => ({ ...state, stepSize: state.stepSize / 2 }));
      kept = [];
      roundDraws = firstDraws;
      halvings++;
      continue;
    }
    const isPrecise = sound && minBulkEss >= TARGET_ESS;
    if (options.draws || isPrecise || divergences || draws >= MOST_DRAWS) return posterior;
    const growth = Math.min(Math.max((1.1 * TARGET_ESS) / minBulkEss - 1, 0.25), 2);
    roundDraws = Math.min(CHAINS * Math.ceil((growth * draws) / CHAINS), MOST_DRAWS - draws);
  }
}

function combine(rounds: ChainOutput[][]): Posterior {
  const { width } = rounds[0][0];
  const chains = rounds[0].map((_, chain) =>
    concatenate(rounds.map((round) => round[chain].draws)),
  );
  const summaries = summarizeDraws(chains, width);
  const diagnostics = judgeConvergence(summaries, {
    chains: chains.length,
    draws: sum(chains.map((chain) => chain.length)) / width,
    divergences: sum(rounds.flat().map((output) => output.divergences)),
  });
  return { chains, summaries, diagnostics };
}
