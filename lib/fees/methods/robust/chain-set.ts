import { serialMap, type Computation } from "@/lib/numerics/computation";
import { concatenate } from "@/lib/numerics/vectors";
import { toShares } from "../../log-shares";
import type { RobustModel } from "./model";
import runChain, { type Batch } from "./run-chain.task";
import { startingState, type ChainState } from "./verdicts";

export const CHAINS = 4;
const WARM_UP_SWEEPS = 300;
/** Work is counted in ratings swept. Less than this is over before threads would have started. */
const LEAST_THREADED_WORK = 1e7;
/** Longer work is cut into legs, between which it reports progress and can be cancelled. */
const MOST_WORK_PER_LEG = 1e8;

/** Four chains that run side by side, and what they have drawn so far. */
export class ChainSet {
  states: ChainState[];
  /** For each chain, one row of shares after another. */
  shares: Float64Array[] = Array.from({ length: CHAINS }, () => new Float64Array(0));
  sweeps = 0;
  sweepsPerDraw = 1;
  private readonly batches: Batch[] = [];
  private legCount = 0;

  constructor(
    private readonly model: RobustModel,
    private readonly computation: Computation,
  ) {
    this.states = this.shares.map(() => startingState(model));
  }

  get draws(): number {
    return this.shares.reduce((sum, { length }) => sum + length, 0) / this.model.firmCount;
  }

  /** Adds `draws` in all, and reports the fraction of them that are done. */
  async extend(draws: number, report: (fraction: number) => void): Promise<void> {
    const { model, computation, sweepsPerDraw } = this;
    const workPerDraw = sweepsPerDraw * model.firmOf.length;
    const map = draws * workPerDraw < LEAST_THREADED_WORK ? serialMap : computation.map;
    const legDraws = CHAINS * Math.ceil(MOST_WORK_PER_LEG / (CHAINS * workPerDraw));
    const pieces = this.shares.map((drawn) => [drawn]);
    for (let done = 0; done < draws; done += legDraws) {
      computation.signal.throwIfAborted();
      const count = Math.min(legDraws, draws - done);
      const orders = this.states.map((state, chain) => ({
        model,
        state,
        seed: computation.seed,
        stream: this.legCount * CHAINS + chain,
        warmUpSweeps: this.legCount === 0 ? WARM_UP_SWEEPS : 0,
        draws: Math.ceil((count - chain) / CHAINS),
        sweepsPerDraw,
      }));
      const runs = await map(runChain, orders, (chainsDone) => {
        report((done + (count * chainsDone) / CHAINS) / draws);
      });
      this.legCount++;
      this.states = runs.map(({ state }) => state);
      this.batches.push(...runs.flatMap(({ batches }) => batches));
      runs.forEach(({ shares }, chain) => pieces[chain].push(shares));
    }
    this.sweeps += draws * sweepsPerDraw;
    this.shares = pieces.map(concatenate);
  }

  /** Keeps every other draw, now and from now on. */
  thin(): void {
    const { firmCount } = this.model;
    this.sweepsPerDraw *= 2;
    this.shares = this.shares.map((drawn) => {
      const kept = new Float64Array(Math.floor(drawn.length / firmCount / 2) * firmCount);
      for (let start = 0; start < kept.length; start += firmCount) {
        kept.set(drawn.subarray(2 * start + firmCount, 2 * (start + firmCount)), start);
      }
      return kept;
    });
  }

  /** The normalised exponentials of the mean log shares, with their batch-means standard errors. */
  estimate(): { shares: number[]; simulationErrors: number[] } {
    const { batches } = this;
    const mean = new Float64Array(this.model.firmCount);
    for (const { sweeps, meanLogShares } of batches) {
      meanLogShares.forEach((value, firm) => (mean[firm] += (value * sweeps) / this.sweeps));
    }
    const shares = toShares(mean);
    const squares = shares.map(() => 0);
    for (const { sweeps, meanLogShares } of batches) {
      toShares(meanLogShares).forEach((share, firm) => {
        squares[firm] += sweeps * (share - shares[firm]) * (share - shares[firm]);
      });
    }
    const divisor = this.sweeps * Math.max(1, batches.length - 1);
    return { shares, simulationErrors: squares.map((sum) => Math.sqrt(sum / divisor)) };
  }
}
