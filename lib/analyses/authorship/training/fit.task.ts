import { fitCosineRidge, type RowGroup } from "@/lib/learning/cosine-ridge";
import { rowOf, type SparseRows } from "@/lib/learning/sparse-rows";
import { groupBy } from "@/lib/multimap";
import type { Task } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import { mean, sum } from "@/lib/numerics/vectors";
import { damp, lengthClassOf } from "../style/expected-counts";
import { centreOf, type Reading, type Ridge, Scorer } from "../style/scorer";
import type { Counted } from "./count.task";
import { distinctions, type Label } from "./distinction";
import { weighColumns } from "./weigh-columns";

export interface Lesson extends Label {
  /** Of the counts. */
  row: number;
  term?: number;
}

interface Fit extends Counted {
  judgeCount: number;
  lessons: Lesson[];
  /** Rows to read with the fitted model. If there are none, the model itself is wanted. */
  heldOut: number[];
}

const PENALTY = 0.4;
const PASSES = 3;

/** A judge's target is measured against the bench of the day, so that the era predicts nothing. */
function judgeTargets({ judgeCount, lessons, tokenCounts }: Fit): Float64Array[] {
  const targets = Array.from({ length: judgeCount }, () => new Float64Array(tokenCounts.length));
  for (const { row, judge: author, bench } of lessons) {
    for (const judge of bench) targets[judge][row] = Number(judge === author) - 1 / bench.length;
  }
  return targets;
}

function fitRidge(fit: Fit): Ridge<Float64Array> {
  const { rows: counts, tokenCounts, lessons } = fit;
  const members = lessons.map(({ row }) => row);
  const byLength = groupBy(members, (row) => lengthClassOf(tokenCounts[row]));
  const tokenTotal = sum(members.map((row) => tokenCounts[row]));
  const columns = weighColumns(counts, byLength, tokenTotal);
  const rows = { ...counts, values: new Float32Array(counts.values.length) };
  const applyColumns = (): RowGroup[] => {
    for (const row of members) scaleRow(counts, row, columns.scales, rows.values);
    return [...byLength].map(([length, own]) => ({
      members: own,
      centre: centreOf(columns, length),
    }));
  };

  const targets = judgeTargets(fit);
  const labels = new Map(lessons.map((lesson) => [lesson.row, lesson]));
  distinctions(rows, applyColumns(), (row) => labels.get(row)!, targets).forEach((factor, at) => {
    columns.scales[at] *= factor;
    columns.means[at] *= factor;
  });

  const terms = lessons.flatMap(({ term }) => term ?? []);
  const meanTerm = terms.length > 0 ? mean(terms) : 0;
  const termTarget = new Float64Array(tokenCounts.length);
  for (const { row, term = meanTerm } of lessons) termTarget[row] = term - meanTerm;
  const settings = { penalty: PENALTY, passes: PASSES, random: new Random(1) };
  const outputs = fitCosineRidge(rows, applyColumns(), [...targets, termTarget], settings).map(
    (weights, output) => ({ intercept: output < targets.length ? 0 : meanTerm, weights }),
  );
  return { ...columns, outputs };
}

function scaleRow(
  counts: SparseRows,
  row: number,
  scales: Float64Array,
  scaled: Float32Array,
): void {
  const { starts, columns, values } = counts;
  for (let at = starts[row], end = starts[row + 1]; at < end; at++) {
    scaled[at] = damp(values[at]) * scales[columns[at]];
  }
}

const fitAndRead: Task<Fit, { ridge?: Ridge<Float64Array>; readings: Reading[] }> = {
  path: "analyses/authorship/training/fit",
  run(fit) {
    const ridge = fitRidge(fit);
    if (fit.heldOut.length === 0) return { ridge, readings: [] };
    const scorer = new Scorer(ridge);
    const readings = fit.heldOut.map((row) =>
      scorer.read(rowOf(fit.rows, row), fit.tokenCounts[row]),
    );
    return { readings };
  },
};

export default fitAndRead;
