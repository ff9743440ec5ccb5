import type { Task } from "@/lib/numerics/computation";
import { type LogBallot, LogRatioSystem, toLogBallots } from "../../least-squares/log-ratio-system";
import { toShares } from "../../log-shares";
import type { PreparedRatings } from "../../prepared-ratings";
import { condenseBallots } from "./condense-ballots";
import { levelGroups } from "./level-groups";
import { estimateVariance, reweigh } from "./reweigh";
import { safetyMargin } from "./safety-margin";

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
  const isInside = ({ raterFirm }: LogBallot): boolean =>
    firsts.includes(raterFirm) || seconds.includes(raterFirm);
  const [insiders, outsiders] = [
    ballots.filter(isInside),
    ballots.filter((ballot) => !isInside(ballot)),
  ];
  for (const { weights, weight } of outsiders) weights.fill(weight);
  const start = new Float64Array(firmCount);
  system.improve(outsiders, start);
  let variance = 0;
  for (let round = 0; round < ROUNDS; round++) {
    variance = estimateVariance(outsiders, start);
    reweigh(outsiders, start, variance);
    system.improve(outsiders, start);
  }
  levelGroups(outsiders, start);
  const margin = safetyMargin(outsiders, start, toShares(start));
  const standIns = condenseBallots(outsiders, start);

  return pairs.map(([first, second]) => {
    const putBack = insiders.filter(({ raterFirm }) => raterFirm !== first && raterFirm !== second);
    const kept = [...standIns, ...putBack];
    const logShares = start.slice();
    for (const { weights, weight } of putBack) weights.fill(weight);
    for (let round = 0; round < FINISHING_ROUNDS && putBack.length > 0; round++) {
      reweigh(putBack, logShares, variance);
      system.improve(kept, logShares);
    }
    const linked = levelGroups(kept, logShares);
    const shares = toShares(logShares);
    const viewOf = (firm: number, other: number): number =>
      shares[firm] * (1 - Math.max(0, margin - firmCount * shares[other]));
    return {
      first,
      second,
      firstShare: viewOf(first, second),
      secondShare: viewOf(second, first),
      linked,
    };
  });
}
