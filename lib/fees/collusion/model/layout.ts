import type { PreparedBallot, PreparedRatings } from "../../prepared-ratings";
import { findScoreGrids, type ScoreGrid } from "../../score-grids";

/** From this many ratings, about 90 firms, a fit settles fast and no few ratings sway it. */
export const LARGE_MATTER = 1500;

/** Who rated whom, which every simulated matter shares with the real one. A cell is one rating. */
export interface Layout {
  firmCount: number;
  ballotCount: number;
  cellCount: number;
  ballotOf: Int32Array;
  firmOf: Int32Array;
  /** Each ballot's firm, or -1 for a neutral. */
  raterFirm: number[];
  /** Each firm's ballot, or -1. */
  ballotOfFirm: number[];
  cellsOfBallot: number[][];
  /** The ratings that each firm got from others. */
  cellsOfFirm: number[][];
  selfCells: number[];
  /** At `rater * firmCount + rated`, the cell in which one firm rates another, or -1. */
  cellBetween: Int32Array;
  grids: ScoreGrid[];
}

export function layOut({ firms, ballots }: PreparedRatings): Layout {
  const firmOf = Int32Array.from(ballots.flatMap((ballot) => ballot.rated));
  const layout: Layout = {
    firmCount: firms.length,
    ballotCount: ballots.length,
    cellCount: firmOf.length,
    ballotOf: Int32Array.from(ballots.flatMap(({ rated }, ballot) => rated.map(() => ballot))),
    firmOf,
    raterFirm: ballots.map((ballot) => ballot.raterFirm),
    ballotOfFirm: firms.map((_, firm) => ballots.findIndex((ballot) => ballot.raterFirm === firm)),
    cellsOfBallot: ballots.map(() => []),
    cellsOfFirm: firms.map(() => []),
    selfCells: [],
    cellBetween: new Int32Array(firms.length * firms.length).fill(-1),
    grids: findScoreGrids(ballots).map((grid, ballot) => withZerosAsBounds(grid, ballots[ballot])),
  };
  firmOf.forEach((firm, cell) => {
    const rater = layout.raterFirm[layout.ballotOf[cell]];
    layout.cellsOfBallot[layout.ballotOf[cell]].push(cell);
    if (rater === firm) return void layout.selfCells.push(cell);
    layout.cellsOfFirm[firm].push(cell);
    if (rater >= 0) layout.cellBetween[rater * firms.length + firm] = cell;
  });
  return layout;
}

/** On an unrounded ballot, a zero says "less than any of the other scores". */
function withZerosAsBounds(grid: ScoreGrid, { scores, wasZero }: PreparedBallot): ScoreGrid {
  if (grid.step > 0 || !wasZero.includes(true)) return grid;
  return { step: 0, floor: 0.99 * Math.min(...scores.filter((_, at) => !wasZero[at])) };
}

/** The ratings that members of a group gave each other. */
export function cellsWithin({ cellBetween, firmCount }: Layout, members: number[]): number[] {
  const cells = [];
  for (const rater of members) {
    for (const rated of members) {
      const cell = cellBetween[rater * firmCount + rated];
      if (cell >= 0) cells.push(cell);
    }
  }
  return cells;
}
