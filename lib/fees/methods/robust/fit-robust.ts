import type { Computation } from "@/lib/numerics/computation";
import { judgeConvergence, LARGEST_RHAT } from "@/lib/numerics/diagnostics/judge-convergence";
import { summarizeDraws, type DrawSummary } from "@/lib/numerics/diagnostics/summarize-draws";
import type { Notice } from "../../ratings";
import type { FitMethod } from "../method";
import { CHAINS, ChainSet } from "./chain-set";
import { buildModel, type RobustModel } from "./model";
import { widenForRounding } from "./widen-for-rounding";

const TARGET_ESS = 10_000;
const FIRST_DRAWS = 14_000;
/** Bounds the memory: at 500 firms the draws take 160 MB. */
const MOST_KEPT_DRAWS = 40_000;
const MESSAGE = "Weighing the ratings";

export const fitRobust: FitMethod = async (ratings, { draws }, computation) => {
  const model = buildModel(ratings);
  const chains = new ChainSet(model, computation);
  const firstPart = draws === undefined ? 0.5 : 1;
  await chains.extend(draws ?? FIRST_DRAWS, (done) =>
    computation.progress(firstPart * done, MESSAGE),
  );
  const summaries =
    draws === undefined
      ? await runToTarget(chains, model, computation)
      : summarizeDraws(chains.shares, model.firmCount);
  const diagnostics = judgeConvergence(summaries, { chains: CHAINS, draws: chains.draws });
  const isCapped = draws === undefined && shortfall(summaries) > 1;
  const estimate = chains.estimate();
  const intervals = summaries.map(({ interval }) => interval);
  const hasRanges = model.isBound.includes(1);
  return {
    ...estimate,
    intervals: hasRanges ? intervals : widenForRounding(ratings, estimate.shares, intervals),
    chains: chains.shares,
    robustChains: { model, states: chains.states },
    diagnostics,
    notices: isCapped ? [capNotice(chains.sweeps, diagnostics.minBulkEss)] : [],
  };
};

/** The cap on sweeps in all chains together. It goes by size and not time, so a run can be repeated. */
function mostSweeps(model: RobustModel): number {
  const rounded = model.lows.filter((low, rating) => low < model.highs[rating]).length;
  // A rounded rating takes about three times as long.
  const work = model.firmOf.length + 2 * rounded;
  return Math.min(1_000_000, Math.max(40_000, Math.floor(3e8 / work)));
}

async function runToTarget(
  chains: ChainSet,
  model: RobustModel,
  computation: Computation,
): Promise<DrawSummary[]> {
  for (let left = 0.5; ; left /= 2) {
    const summaries = summarizeDraws(chains.shares, model.firmCount);
    const factor = shortfall(summaries);
    if (factor <= 1 || chains.sweeps >= mostSweeps(model)) return summaries;
    // A tenth is added because an effective size is itself only an estimate.
    const sweeps = Math.min(mostSweeps(model), chains.sweeps * Math.min(1.1 * factor, 10));
    while (sweeps / chains.sweepsPerDraw > MOST_KEPT_DRAWS) chains.thin();
    const draws = CHAINS * Math.ceil((sweeps - chains.sweeps) / (CHAINS * chains.sweepsPerDraw));
    await chains.extend(draws, (done) => computation.progress(1 - left * (1 - done / 2), MESSAGE));
  }
}

/** About how many times as long the chains must run. */
function shortfall(summaries: DrawSummary[]): number {
  return Math.max(
    ...summaries.map(({ bulkEss, rhat }) =>
      Math.max(TARGET_ESS / bulkEss, rhat < LARGEST_RHAT ? 0 : 2),
    ),
  );
}

function capNotice(sweeps: number, effectiveDraws: number): Notice {
  const [steps, reached, target] = [sweeps, Math.floor(effectiveDraws), TARGET_ESS].map((count) =>
    count.toLocaleString("en-US"),
  );
  return {
    code: "sampling-cap",
    message: `The simulation stopped at its cap of ${steps} steps, short of its precision target. The least certain share rests on ${reached} effective draws, and the target is ${target}.`,
  };
}
