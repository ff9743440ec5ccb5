import { serialMap } from "@/lib/numerics/computation";
import { toShares } from "../../methods/robust/log-shares";
import { buildModel } from "../../methods/robust/model";
import runChain from "../../methods/robust/run-chain.task";
import { startingState } from "../../methods/robust/verdicts";
import type { Subject } from "../influence";
import { withoutBallot } from "../removability";

const FIRST_STREAM = 2_000_000;
const WARM_UP_SWEEPS = 200;
/** Ratings swept in all the refits together. */
const WORK = 1.2e7;
const MOST_SWEEPS = 5000;
const LEAST_THREADED_WORK = 5e6;

/** In a small matter one ballot can decide whether a pact is seen, which no linear step would show. */
export async function refitWithoutEachBallot(
  { ratings, fit, computation, canRemoveBallot }: Subject,
  workPerSweep: number,
): Promise<number[][]> {
  const sweeps = Math.min(MOST_SWEEPS, Math.round(WORK / workPerSweep));
  const removable = [...ratings.ballots.keys()].filter((ballot) => canRemoveBallot[ballot]);
  const orders = removable.map((ballot) => {
    const model = buildModel(withoutBallot(ratings, ballot));
    return {
      model,
      state: startingState(model),
      seed: computation.seed,
      stream: FIRST_STREAM + ballot,
      warmUpSweeps: WARM_UP_SWEEPS,
      draws: 1,
      sweepsPerDraw: sweeps,
    };
  });
  const map = sweeps * workPerSweep < LEAST_THREADED_WORK ? serialMap : computation.map;
  const runs = await map(runChain, orders);
  const effects = ratings.ballots.map((): number[] => []);
  runs.forEach(({ batches }, index) => {
    const without = toShares(batches[0].meanLogShares);
    effects[removable[index]] = fit.shares.map((share, firm) => share - without[firm]);
  });
  return effects;
}
