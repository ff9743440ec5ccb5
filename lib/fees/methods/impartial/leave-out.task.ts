import type { Task } from "@/lib/numerics/computation";
import {
  type LogBallot,
  LogRatioSystem,
  toLogBallots,
  toShares,
} from "../../least-squares/log-ratio-system";
import type { PreparedRatings } from "../../prepared-ratings";
import { estimateVariance, reweigh } from "./reweigh";

const ROUNDS = 10;
/** Rounds after the rest of the two batches' ballots are put back. */
const FINISHING_ROUNDS = 2;

export interface LeaveOutInput {
  ratings: PreparedRatings;
  /** Each firm of the first batch is paired with every later firm of all the batches. */
  batches: number[][];
}

/** Two firms' shares in the fit that is made without the ballot of either. */
export interface PairFit {
  first: number;
  second: number;
  firstShare: number;
  secondShare: number;
  linked: boolean;
}

const leaveOut: Task<LeaveOutInput, PairFit[]> = {
  path: "fees/methods/impartial/leave-out",
  run({ ratings, batches }) {
    const ballots = toLogBallots(ratings);
    return batches.flatMap((batch) => fitPairs(ballots, ratings.firms.length, batches[0], batch));
  },
};
export default leaveOut;

/**
 * All pairs across two batches share one starting fit. That fit has no ballot from either batch,
 * so nothing from a pair's own two ballots reaches the pair's fit.
 */
function fitPairs(
  ballots: LogBallot[],
  firmCount: number,
  firsts: number[],
  seconds: number[],
): PairFit[] {
  const pairs = firsts.flatMap((first) =>
    seconds.filter((second) => second > first).map((second) => [first, second]),
  );
  if (pairs.length === 0) return [];

  const system = new LogRatioSystem(firmCount);
  const without = (firms: number[]): LogBallot[] =>
    ballots.filter(({ raterFirm }) => !firms.includes(raterFirm));
  for (const { weights, weight } of ballots) weights.fill(weight);
  const outsiders = without([...firsts, ...seconds]);
  const start = new Float64Array(firmCount);
  system.improve(outsiders, start);
  let variance = 0;
  for (let round = 0; round < ROUNDS; round++) {
    variance = estimateVariance(outsiders, start);
    reweigh(outsiders, start, variance);
    system.improve(outsiders, start);
  }
  const startWeights = ballots.map(({ weights }) => weights.slice());

  return pairs.map(([first, second]) => {
    const kept = without([first, second]);
    const logShares = start.slice();
    if (kept.length > outsiders.length) {
      ballots.forEach(({ weights }, index) => weights.set(startWeights[index]));
      for (let round = 0; round < FINISHING_ROUNDS; round++) {
        reweigh(kept, logShares, variance);
        system.improve(kept, logShares);
      }
    }
    const { shares, linked } = toShares(kept, logShares);
    return { first, second, firstShare: shares[first], secondShare: shares[second], linked };
  });
}
