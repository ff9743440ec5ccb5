import { serialMap } from "@/lib/numerics/computation";
import { toShares } from "../../log-shares";
import { buildModel } from "../../methods/robust/model";
import runChain from "../../methods/robust/run-chain.task";
import { startingState } from "../../methods/robust/verdicts";
import type { PreparedRatings } from "../../prepared-ratings";
import type { Subject } from "../influence";

const FIRST_STREAM = 2_000_000;
const WARM_UP_SWEEPS = 200;
/** Ratings swept in all the refits together. */
const WORK = 1.5e7;
const MOST_SWEEPS = 5000;
const LEAST_THREADED_WORK = 5e6;

/** For each smaller set of ratings, the fit's shares less those that one short chain gives it. */
export async function shortRefits(
  { fit, computation }: Subject,
  smallerSets: PreparedRatings[],
): Promise<number[][]> {
  const workPerSweep = smallerSets.length * fit.robustChains!.model.firmOf.length;
  const sweeps = Math.min(MOST_SWEEPS, Math.round(WORK / workPerSweep));
  const orders = smallerSets.map(buildModel).map((model, index) => ({
    model,
    state: startingState(model),
    seed: computation.seed,
    stream: FIRST_STREAM + index,
    warmUpSweeps: WARM_UP_SWEEPS,
    draws: 1,
    sweepsPerDraw: sweeps,
  }));
  const map = sweeps * workPerSweep < LEAST_THREADED_WORK ? serialMap : computation.map;
  return (await map(runChain, orders)).map(({ batches }) => {
    const without = toShares(batches[0].meanLogShares);
    return fit.shares.map((share, firm) => share - without[firm]);
  });
}
