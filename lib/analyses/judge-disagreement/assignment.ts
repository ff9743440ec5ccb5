import { binnedRows, indices } from "@/lib/learning/ensemble/binned-rows";
import { crossFit } from "@/lib/learning/ensemble/cross-fit";
import type { Computation } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { stage } from "@/lib/numerics/stage";
import { indexOfLargest } from "@/lib/numerics/vectors";
import { type Balance, testBalance } from "./balance";
import { casesByJudge, centredWithin, type Court, groupsOf, marked, upperHalf } from "./court";
import { type Roc, rocCurve } from "./roc";

const SIGNIFICANCE = 0.01;
const ROC_FOLDS = 3;

export interface Assignment extends Balance {
  looksRandom: boolean;
  /** What the two curves try to predict. */
  target: string;
  strataAlone: Roc;
  withFeatures: Roc;
}

/** Null where there are no features to test it with. */
export async function testAssignment(
  court: Court,
  computation: Computation,
): Promise<Assignment | null> {
  if (court.caseColumns.length === 1) return null;
  const balance = await testBalance(court, stage(computation, 0, 0.3));
  const looksRandom = balance.pValue > SIGNIFICANCE;
  const { name, marks } = chooseTarget(court, looksRandom ? undefined : balance.feature);
  const values = Float64Array.from(marks);
  const items = indices(values.length);
  const folds = new Random(computation.seed, 1).shuffle(items.map((item) => item % ROC_FOLDS));
  const curve = async (columnCount: number, from: number, to: number): Promise<Roc> => {
    const columns = court.caseColumns.slice(0, columnCount);
    const rows = binnedRows(columns.map((column) => ({ column, items })));
    const message = "Predicting the judges from the cases";
    const fit = await crossFit({ rows, values, folds }, message, stage(computation, from, to));
    return rocCurve(fit.predictions, marks);
  };
  return {
    ...balance,
    looksRandom,
    target: name,
    strataAlone: await curve(1, 0.3, 0.5),
    withFeatures: await curve(court.caseColumns.length, 0.5, 1),
  };
}

/** The first trait or else the busiest judge; where a feature failed, whatever it goes with most. */
function chooseTarget(
  court: Court,
  suspect: string | undefined,
): { name: string; marks: Int32Array } {
  const traits = court.characteristics
    .filter(({ isMain }) => isMain)
    .map((trait) => ({ name: `a bench with ${trait.name}`, mark: () => upperHalf(court, trait) }));
  const judges = casesByJudge(court)
    .map((cases, judge) => ({ cases, name: `judge ${court.judgeNames[judge]}` }))
    .filter(({ cases }) => cases.length < court.outcomes.length)
    .sort((one, two) => two.cases.length - one.cases.length)
    .map(({ cases, name }) => ({ name, mark: () => marked(court.outcomes.length, cases) }));
  const targets = [...traits, ...judges];
  const feature = court.caseColumns.find(({ name }) => name === suspect);
  let chosen = targets[0];
  if (feature) {
    const [strata, kinds] = [court.stratumOf, feature.levels].map(groupsOf);
    const ties = targets.map(({ mark }) => {
      const surprises = centredWithin(strata, Float64Array.from(mark()));
      const squares = (values: Float64Array): number =>
        values.reduce((sum, one) => sum + one * one, 0);
      return 1 - squares(centredWithin(kinds, surprises)) / squares(surprises) || 0;
    });
    chosen = targets[indexOfLargest(ties)];
  }
  return { name: chosen.name, marks: chosen.mark() };
}
