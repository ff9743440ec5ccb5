import type { Computation } from "@/lib/numerics/computation";
import type { PreparedRatings } from "../prepared-ratings";
import { compareWithOutsiders } from "./compare-with-outsiders";
import { type FoundPattern, SIMULATED_MATTERS } from "./finding";
import { mergePatterns } from "./merge-patterns";
import honestMatters, { type HonestBatch } from "./honest-matters.task";
import { listPatterns } from "./list-patterns";
import { fitFromScratch, HonestFit } from "./model/honest-fit";
import { honestWorldOf } from "./model/honest-world";
import { layOut } from "./model/layout";
import { readScores } from "./model/readings";
import { measureSearchSpace } from "./scans/search-space";
import { fitSweeps } from "./strongest-pattern";

const SIGNIFICANCE = 0.05;
const BATCH_SIZE = 37;

/** The patterns that pass the matter-wide test, strongest first. */
export async function findPatterns(
  ratings: PreparedRatings,
  computation: Computation,
  simulations: number = SIMULATED_MATTERS,
): Promise<FoundPattern[]> {
  const layout = layOut(ratings);
  const space = measureSearchSpace(layout);
  const readings = readScores(
    layout,
    ratings.ballots.flatMap(({ scores }) => scores),
  );
  const world = honestWorldOf(fitFromScratch(layout, readings));
  const fit = new HonestFit(layout).startAt(readings, world).settle(fitSweeps(layout));
  const patterns = listPatterns(fit, space);
  if (patterns.length === 0) return [];

  const chance = await simulateChance(
    { ratings, world, space, seed: computation.seed },
    patterns[0].evidence,
    simulations,
    computation,
  );
  const passed = patterns
    .map((pattern) => ({ ...pattern, pValue: pValueOf(pattern.evidence, chance, simulations) }))
    .filter(({ pValue }) => pValue <= SIGNIFICANCE);
  return mergePatterns(layout, passed).map((pattern) => ({
    kind: pattern.kind,
    firms: pattern.ballots
      .toSorted((first, second) => first - second)
      .map((ballot) => ratings.ballots[ballot].rater),
    pValue: pattern.pValue,
    evidence: pattern.evidence,
    ...compareWithOutsiders(ratings, fit, pattern.cells),
  }));
}

function pValueOf(evidence: number, chance: number[], simulations: number): number {
  return (1 + chance.filter((other) => other >= evidence).length) / (1 + simulations);
}

/** Stops as soon as so many honest matters have matched the strongest pattern that it can't pass. */
async function simulateChance(
  setting: Omit<HonestBatch, "firstStream" | "count">,
  strongest: number,
  simulations: number,
  { map, progress, signal }: Computation,
): Promise<number[]> {
  const batches: HonestBatch[] = [];
  for (let done = 0; done < simulations; done += BATCH_SIZE) {
    batches.push({
      ...setting,
      firstStream: done,
      count: Math.min(BATCH_SIZE, simulations - done),
    });
  }
  const chance: number[] = [];
  while (batches.length > 0 && pValueOf(strongest, chance, simulations) <= SIGNIFICANCE) {
    signal.throwIfAborted();
    const outputs = await map(honestMatters, batches.splice(0, 8), (done) =>
      progress((chance.length + done * BATCH_SIZE) / simulations, "Simulating honest matters"),
    );
    chance.push(...outputs.flat());
  }
  return chance;
}
