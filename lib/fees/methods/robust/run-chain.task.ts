import type { Task } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { writeShares } from "../../log-shares";
import { Chain } from "./chain";
import type { RobustModel } from "./model";
import type { ChainState } from "./verdicts";

const BATCHES = 8;

export interface ChainOrder {
  model: RobustModel;
  state: ChainState;
  seed: number;
  stream: number;
  warmUpSweeps: number;
  draws: number;
  sweepsPerDraw: number;
}

/** A stretch of a chain. The spread among stretches gives the simulation error. */
export interface Batch {
  sweeps: number;
  meanLogShares: Float64Array;
}

export interface ChainRun {
  state: ChainState;
  /** One row of firms after another. */
  shares: Float64Array;
  batches: Batch[];
}

const runChain: Task<ChainOrder, ChainRun> = {
  path: "fees/methods/robust/run-chain",
  run({ model, state, seed, stream, warmUpSweeps, draws, sweepsPerDraw }) {
    const { firmCount } = model;
    const chain = new Chain(model, structuredClone(state), new Random(seed, stream));
    for (let sweep = 0; sweep < warmUpSweeps; sweep++) chain.sweep();

    const shares = new Float64Array(draws * firmCount);
    const batchDraws = Math.ceil(draws / BATCHES);
    const batches = [];
    for (let first = 0; first < draws; first += batchDraws) {
      const rows = shares.subarray(first * firmCount, (first + batchDraws) * firmCount);
      batches.push(runBatch(chain, sweepsPerDraw, rows));
    }
    return { state: chain.verdicts.state, shares, batches };
  },
};

function runBatch(chain: Chain, sweepsPerDraw: number, rows: Float64Array): Batch {
  const firmCount = chain.logShares.length;
  const sweeps = (rows.length / firmCount) * sweepsPerDraw;
  const sums = new Float64Array(firmCount);
  for (let start = 0; start < rows.length; start += firmCount) {
    for (let sweep = 0; sweep < sweepsPerDraw; sweep++) {
      chain.sweep();
      for (let firm = 0; firm < firmCount; firm++) sums[firm] += chain.expectedLogShares[firm];
    }
    writeShares(chain.logShares, rows, start);
  }
  return { sweeps, meanLogShares: sums.map((sum) => sum / sweeps) };
}

export default runChain;
