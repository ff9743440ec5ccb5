import { indices } from "@/lib/learning/ensemble/binned-rows";

const POINTS = 100;

export interface Roc {
  area: number;
  /** The false and true positive rates. */
  points: [number, number][];
}

export function rocCurve(scores: Float64Array, marks: Int32Array): Roc {
  const order = indices(scores.length).sort((one, two) => scores[two] - scores[one]);
  const positives = marks.reduce((sum, mark) => sum + mark);
  const negatives = marks.length - positives;
  const points: Roc["points"] = [[0, 0]];
  let [area, hits, lastFalse, lastTrue] = [0, 0, 0, 0];
  order.forEach((item, rank) => {
    hits += marks[item];
    if (scores[order[rank + 1]] === scores[item]) return;
    const [falseRate, trueRate] = [(rank + 1 - hits) / negatives, hits / positives];
    area += ((falseRate - lastFalse) * (trueRate + lastTrue)) / 2;
    [lastFalse, lastTrue] = [falseRate, trueRate];
    if ((rank + 1) * POINTS >= points.length * order.length) points.push([falseRate, trueRate]);
  });
  if (points.at(-1)![0] + points.at(-1)![1] < 2) points.push([1, 1]);
  return { area, points };
}
