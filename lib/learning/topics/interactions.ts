import { sum } from "@/lib/numerics/vectors";
import type { SparseRows } from "../sparse-rows";
import type { Interactions } from "./model";
import { sparseDeviation } from "./sparse-deviation";

interface CellEvidence {
  counts: SparseRows;
  /** A row for each topic: how many of the cell's uses of each word fall to it. */
  wordCounts: Float32Array;
  topicFactors: Float32Array;
  factors: Float32Array;
  normalizers: Float64Array;
}

export interface InteractionRules {
  dispersions: Float32Array;
  mayLower: boolean;
}

/** The M step for one cell's interactions. */
export function fitInteractions(
  cell: CellEvidence,
  { dispersions, mayLower }: InteractionRules,
): Interactions {
  const { wordCounts, topicFactors, factors, normalizers } = cell;
  const bursts = largestBursts(cell.counts, dispersions);
  const places: number[] = [];
  const values: number[] = [];
  normalizers.forEach((normalizer, topic) => {
    const first = topic * factors.length;
    const rate = sum(wordCounts, first, first + factors.length) / normalizer;
    for (let word = 0; word < factors.length; word++) {
      const expected = rate * topicFactors[first + word] * factors[word];
      const seen = wordCounts[first + word];
      if (seen <= expected && !mayLower) continue;
      const observed = seen > expected ? Math.max(expected, seen - bursts[word]) : seen;
      const value = sparseDeviation(observed, expected, dispersions[word]);
      if (value === 0) continue;
      places.push(first + word);
      values.push(value);
    }
  });
  return { places: Int32Array.from(places), values: Float32Array.from(values) };
}

/**
 * The part of each word's heaviest use in one document that chance does not explain. A topic has
 * few documents in a cell, so most interactions would otherwise describe a single one.
 */
function largestBursts({ columns, values }: SparseRows, dispersions: Float32Array): Float32Array {
  const largest = new Float32Array(dispersions.length);
  for (let at = 0; at < columns.length; at++) {
    largest[columns[at]] = Math.max(largest[columns[at]], values[at]);
  }
  return largest.map((count, word) => count * (1 - 1 / dispersions[word]));
}
