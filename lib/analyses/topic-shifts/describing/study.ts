import type { TopicFit } from "@/lib/learning/topics/fit-topics";
import { rowOf } from "@/lib/learning/topics/model";
import { mean, sum } from "@/lib/numerics/vectors";
import type { Corpus } from "../reading/read-corpus";

/** A fit as it is reported: its topics are numbered by their shares, the largest first. */
export interface Study {
  corpus: Corpus;
  fit: TopicFit;
  /** The fit's own number for each topic. */
  fitted: number[];
  /** For each opinion, the share of each topic. */
  shares: number[][];
  /** The opinions of each cell. */
  members: number[][];
}

export function makeStudy(corpus: Corpus, fit: TopicFit): Study {
  const { topicCount, interactions } = fit.model;
  const asFitted = corpus.opinions.map((_, opinion) => {
    const sizes = rowOf(fit.sizes, opinion, topicCount);
    const length = sum(sizes);
    return Array.from(sizes, (size) => size / length);
  });
  const totals = asFitted[0].map((_, topic) => sum(asFitted.map((own) => own[topic])));
  const fitted = [...totals.keys()].sort((a, b) => totals[b] - totals[a]);
  const members = interactions.map((): number[] => []);
  corpus.data.cells.forEach((cell, opinion) => members[cell].push(opinion));
  return {
    corpus,
    fit,
    fitted,
    members,
    shares: asFitted.map((own) => fitted.map((topic) => own[topic])),
  };
}

/** Zero where there is no opinion. */
export function meanShare(
  { shares }: Study,
  topic: number,
  opinions: number[] = [...shares.keys()],
): number {
  return opinions.length > 0 ? mean(opinions.map((opinion) => shares[opinion][topic])) : 0;
}

/** For each word, how many of these opinions use it. */
export function countOpinionsUsing({ corpus }: Study, opinions: number[]): Int32Array {
  const { starts, columns, width } = corpus.data.counts;
  const counts = new Int32Array(width);
  for (const opinion of opinions) {
    for (let at = starts[opinion]; at < starts[opinion + 1]; at++) counts[columns[at]]++;
  }
  return counts;
}

export function opinionsOfLabel(
  { corpus, members }: Study,
  kind: "regions" | "periods",
  label: number,
): number[] {
  const periodCount = corpus.periods.length;
  return members
    .filter(
      (_, cell) =>
        (kind === "regions" ? Math.floor(cell / periodCount) : cell % periodCount) === label,
    )
    .flat();
}

/** Enough for any chart, and a third of the size in JSON. */
export function rounded(value: number): number {
  return Number(value.toPrecision(4));
}
