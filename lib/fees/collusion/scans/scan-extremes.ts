import type { Layout } from "../model/layout";
import { boldScore } from "./cell-scores";
import { directionOf, logChoose, type Pattern, stronger } from "./pattern";

const LOG_MARK_DOWN_CHANCE = Math.log(0.12);
/** Where self-ratings count, some are expected to be raised. */
const LOG_SELF_RATING_CHANCE = 0;
const MOST_RATINGS = 150;

/** For each firm: its two lowest ratings, its three lowest, and so on while they are a minority. */
export function markDowns(layout: Layout, z: Float64Array): Pattern[] {
  // The firms worth marking down are the large ones, which are also the most rated.
  const appeal = ({ length }: number[]): number => length * length * length;
  const allAppeal = layout.cellsOfFirm.reduce((sum, received) => sum + appeal(received), 0);
  return layout.cellsOfFirm.flatMap((received) => {
    const logChance = LOG_MARK_DOWN_CHANCE + Math.log(appeal(received) / allAppeal);
    const most = Math.ceil(received.length / 2) - 1;
    return extremes(layout, "mark-down", received, z, logChance).slice(1, most);
  });
}

/** The self-rating that stands highest above what others said, the two highest, and so on; or all. */
export function raisedSelfRatings(layout: Layout, z: Float64Array): Pattern[] {
  const { selfCells: cells, ballotOf } = layout;
  const some = extremes(layout, "self-rating", cells, z, LOG_SELF_RATING_CHANCE);
  if (some.length < cells.length / 2 || some.length === cells.length) return some;
  const logPrior = LOG_SELF_RATING_CHANCE - Math.log(4);
  const evidence = cells.reduce((sum, cell) => sum + Math.max(boldScore(z[cell]), -1), logPrior);
  return [
    ...some,
    {
      kind: "self-rating",
      ballots: cells.map((cell) => ballotOf[cell]),
      cells,
      logPrior,
      evidence,
    },
  ];
}

export function strongestOf(patterns: Pattern[]): Pattern[] {
  return patterns.length > 0 ? [patterns.reduce(stronger)] : [];
}

function extremes(
  layout: Layout,
  kind: "mark-down" | "self-rating",
  among: number[],
  z: Float64Array,
  logChance: number,
): Pattern[] {
  const direction = directionOf({ kind });
  const ranked = among
    .filter((cell) => direction * z[cell] > 1.3)
    .sort((first, second) => direction * (z[second] - z[first]))
    .slice(0, MOST_RATINGS);
  let score = 0;
  return ranked.map((last, index) => {
    score += boldScore(direction * z[last]);
    const cells = ranked.slice(0, index + 1);
    const ballots = cells.map((cell) => layout.ballotOf[cell]);
    const logPrior = logChance - Math.log(index + 2) - logChoose(among.length, index + 1);
    return { kind, ballots, cells, logPrior, evidence: logPrior + score };
  });
}
