import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import type { PreparedRatings } from "../prepared-ratings";
import type { FoundPattern } from "./finding";
import { HonestFit } from "./model/honest-fit";

const SWEEPS = 30;

/** Sets the ratings in question beside everyone else's ratings of the same firms, on one scale. */
export function compareWithOutsiders(
  { firms, ballots }: PreparedRatings,
  fit: HonestFit,
  cells: number[],
): Pick<FoundPattern, "ratings" | "outsiders"> {
  const { firmOf, ballotOf, cellsOfBallot, cellsOfFirm } = fit.layout;
  const outside = new HonestFit(fit.layout).refitWithout(fit, cells, SWEEPS);
  const { firmLevels } = outside.asStart();
  const logScores = ballots.flatMap(({ scores }) => scores.map(Math.log));
  const total = firmLevels.reduce((sum, level) => sum + Math.exp(level), 0);

  // A ballot's scale comes from its other, exact ratings, where it has any.
  const levels = cellsOfBallot.map((own) => {
    const others = own.filter((cell) => !outside.hidden[cell] && !fit.readings.isBound[cell]);
    const gaps = Float64Array.from(
      others.length > 0 ? others : own,
      (cell) => logScores[cell] - firmLevels[firmOf[cell]],
    );
    return sortedQuantile(gaps.sort(), 0.5);
  });
  const impliedShare = (cell: number): number =>
    Math.exp(logScores[cell] - levels[ballotOf[cell]]) / total;

  const rated = [...new Set(cells.map((cell) => firmOf[cell]))].sort(
    (first, second) => first - second,
  );
  return {
    ratings: cells
      .toSorted((first, second) => first - second)
      .map((cell) => ({
        rater: ballots[ballotOf[cell]].rater,
        rated: firms[firmOf[cell]],
        impliedShare: impliedShare(cell),
      })),
    outsiders: rated.map((firm) => ({
      firm: firms[firm],
      share: Math.exp(firmLevels[firm]) / total,
      impliedShares: cellsOfFirm[firm].filter((cell) => !outside.hidden[cell]).map(impliedShare),
    })),
  };
}
