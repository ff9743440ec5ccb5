import { Random } from "@/lib/numerics/random";
import { sum } from "@/lib/numerics/vectors";
import type { Layout } from "../model/layout";

/** A ring's members have every reason to rate each other, so each missing rating counts against it. */
export const LOG_MISSING_RATING = Math.log(0.25);
const LARGEST_RING = 12;
const LONGEST_CYCLE = 8;
const SAMPLES = 400;

/** How many groups there are to look at, by size. The more there are, the more each must show. */
export interface SearchSpace {
  largestRing: number;
  longestCycle: number;
  logRings: number[];
  /** A pair is a cycle of two. */
  logCycles: number[];
}

/** Counts by sampling (Knuth, 1975). The counts only weigh kinds and sizes against each other. */
export function measureSearchSpace(layout: Layout): SearchSpace {
  // A majority raising each other looks exactly like the minority doing so, and has no outsiders.
  const largestRing = Math.min(
    LARGEST_RING,
    Math.floor(layout.ballotCount / 2),
    layout.firmCount - 2,
  );
  const longestCycle = Math.min(LONGEST_CYCLE, layout.firmCount - 1);
  const random = new Random(0);
  const rings = new Float64Array(LARGEST_RING + 1);
  const cycles = new Float64Array(LONGEST_CYCLE + 1);
  for (let sample = 0; sample < SAMPLES; sample++) {
    sampleRing(layout, largestRing, random, rings);
    sampleCycle(layout, longestCycle, random, cycles);
  }
  const toLog = (total: number): number => Math.log(Math.max(total / SAMPLES, 1));
  return {
    largestRing,
    longestCycle,
    logRings: Array.from(rings, toLog),
    logCycles: Array.from(cycles, toLog),
  };
}

function sampleRing(layout: Layout, largest: number, random: Random, totals: Float64Array): void {
  const { firmCount, cellBetween } = layout;
  const missing = Math.exp(LOG_MISSING_RATING);
  const weights = new Array<number>(firmCount).fill(1);
  let groups = 1;
  for (let size = 1; size <= largest; size++) {
    groups *= sum(weights) / size;
    totals[size] += groups;
    const member = pick(weights, random);
    weights[member] = 0;
    for (let firm = 0; firm < firmCount; firm++) {
      if (cellBetween[member * firmCount + firm] < 0) weights[firm] *= missing;
      if (cellBetween[firm * firmCount + member] < 0) weights[firm] *= missing;
    }
  }
}

function sampleCycle(layout: Layout, longest: number, random: Random, totals: Float64Array): void {
  const { firmCount, cellBetween } = layout;
  const path = [random.below(firmCount)];
  let paths = firmCount;
  while (path.length < longest) {
    const last = path[path.length - 1];
    const next = [];
    for (let firm = 0; firm < firmCount; firm++) {
      if (cellBetween[last * firmCount + firm] >= 0 && !path.includes(firm)) next.push(firm);
    }
    if (next.length === 0) return;
    const closing = next.filter((firm) => cellBetween[firm * firmCount + path[0]] >= 0);
    totals[path.length + 1] += (paths * closing.length) / (path.length + 1);
    paths *= next.length;
    path.push(next[random.below(next.length)]);
  }
}

function pick(weights: number[], random: Random): number {
  let left = random.uniform() * sum(weights);
  return Math.max(
    0,
    weights.findIndex((weight) => (left -= weight) < 0),
  );
}
