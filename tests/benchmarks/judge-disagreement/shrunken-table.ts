import Papa from "papaparse";
import {
  type CourtPlan,
  SIMULATED_COLUMNS,
} from "@/lib/analyses/judge-disagreement/simulate-court";
import { groupBy } from "@/lib/multimap";
import { mean, sum } from "@/lib/numerics/vectors";

const FOLDS = 10;
const PRIOR_CASES = 50;
/** Where the simulated leanings flip. */
const HIGH_STAKES = 1e5 * Math.exp(0.2);

/** The gap between top and bottom fifths that one finds if told which feature the leanings turn on. */
export function shrunkenTableGap(csv: string, pattern: CourtPlan["pattern"]) {
  const { data } = Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true });
  const cases = data.map((row, at) => ({
    fold: at % FOLDS,
    reversed: Number(row.reversed),
    judges: SIMULATED_COLUMNS.judges.map((seat) => row[seat]),
    level: pattern === "stakes" ? Number(row.stakes) > HIGH_STAKES : row.kind,
  }));
  const [bottom, top]: number[][] = [[], []];
  for (const alike of groupBy(cases, ({ level }) => level).values()) {
    for (let fold = 0; fold < FOLDS; fold++) {
      const known = alike.filter((one) => one.fold !== fold);
      const rate = mean(known.map(({ reversed }) => reversed));
      const seats = known.flatMap(({ judges, reversed }) =>
        judges.map((judge) => ({ judge, reversed })),
      );
      const leanings = new Map(
        [...groupBy(seats, ({ judge }) => judge)].map(([judge, own]) => [
          judge,
          sum(own.map(({ reversed }) => reversed - rate)) / (own.length + PRIOR_CASES),
        ]),
      );
      const ranked = alike
        .filter((one) => one.fold === fold)
        .map(({ judges, reversed }) => ({
          reversed,
          score: sum(judges.map((judge) => leanings.get(judge) ?? 0)),
        }))
        .sort((one, two) => one.score - two.score)
        .map(({ reversed }) => reversed);
      const fifth = Math.round(ranked.length / 5);
      bottom.push(...ranked.slice(0, fifth));
      top.push(...ranked.slice(-fifth));
    }
  }
  return mean(top) - mean(bottom);
}
