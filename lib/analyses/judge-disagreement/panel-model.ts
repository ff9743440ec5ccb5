import {
  type BinnedRows,
  binnedRows,
  type Field,
  type Learner,
} from "@/lib/learning/ensemble/binned-rows";
import { fitRidge, lassoMargins, noiseOf } from "@/lib/learning/ensemble/penalised-linear";
import { blockOf, columnProducts, factorsOf, type Term } from "@/lib/learning/ensemble/terms";
import { dot, scale } from "@/lib/numerics/vectors";
import type { Court } from "./court";

const MOST_SCREENED = 8;
const POWER_STEPS = 20;
/** How far a pattern must stand above the strongest that noise would give. */
const PATTERN_MARGIN = 1.25;

/** A row for each pair of a case and a panel: the judges, their characteristics, the features. */
export function pairRows(
  court: Court,
  features: number[],
  cases: Int32Array,
  panels: Int32Array,
): BinnedRows {
  return binnedRows([
    ...[court.seats, ...court.characteristics].map((column) => ({ column, items: panels })),
    ...features.map((feature) => ({ column: court.caseColumns[feature], items: cases })),
  ]);
}

function interactions(court: Court, { fields }: BinnedRows, feature: Field): Term[] {
  const traits = court.characteristics.flatMap(({ isMain }, at) =>
    isMain ? [factorsOf(fields[1 + at])[0]] : [],
  );
  return [...traits, { field: fields[0] }].flatMap((factor) =>
    factorsOf(feature).map((by) => ({ ...factor, by })),
  );
}

/**
 * The features whose interactions with the panel the LASSO selects, or else the nearest miss.
 * The paper first drops judges with no effect of their own, which would drop those whose leaning flips.
 */
export function screenFeatures(court: Court, rows: BinnedRows, targets: Float64Array): number[] {
  const panelFields = 1 + court.characteristics.length;
  const mains = rows.fields.slice(0, panelFields).flatMap(factorsOf);
  const candidates = rows.fields
    .slice(panelFields)
    .flatMap((field, feature) =>
      interactions(court, rows, field).map((term) => ({ term, feature })),
    );
  // The judges' own effects come out first, or every feature would seem to carry them.
  const fitted = fitRidge(rows, targets, mains)(rows);
  const margins = lassoMargins(
    rows,
    targets.map((target, row) => target - fitted[row]),
    candidates.map(({ term }) => term),
  );
  const ranked = candidates
    .map(({ feature }, at) => ({ feature, margin: margins[at] }))
    .sort((one, two) => two.margin - one.margin || 0)
    .filter(({ margin }, rank) => margin > 0 || rank === 0);
  return [...new Set(ranked.map(({ feature }) => feature))].slice(0, MOST_SCREENED);
}

/** Judges, panel characteristics, and the interactions of both with the features. */
export function interactionLearner(court: Court): Learner {
  const panelFields = 1 + court.characteristics.length;
  return (rows, targets) => {
    const [judges, ...traits] = rows.fields.slice(0, panelFields);
    const features = rows.fields.slice(panelFields);
    const mains = [...traits.flatMap(factorsOf), { field: judges }];
    const fitted = fitRidge(rows, targets, mains)(rows);
    const residuals = targets.map((target, row) => target - fitted[row]);
    return fitRidge(rows, targets, [
      ...mains,
      ...features.flatMap((feature) => sharedPattern(rows, residuals, judges, feature)),
      ...features.flatMap((feature) => interactions(court, rows, feature)),
    ]);
  };
}

/**
 * Where the same kinds of case divide all judges, one slope a judge does the work of a whole table.
 * The kinds' scores are the table's leading singular vector, if it clears the Marchenko-Pastur edge.
 */
function sharedPattern(
  rows: BinnedRows,
  targets: Float64Array,
  judges: Field,
  feature: Field,
): Term[] {
  const kinds = feature.levelCount;
  const block = blockOf({ field: judges, by: { field: feature } }, rows);
  const counts = columnProducts(block, block.values);
  const noise = noiseOf(targets);
  const table = columnProducts(block, targets).map((sum, at) =>
    counts[at] > 0 ? sum / Math.sqrt(noise * counts[at]) : 0,
  );
  let pattern = new Float64Array(kinds).map((_, kind) => 1 / (1 + kind));
  let strength = 0;
  for (let step = 0; step < POWER_STEPS; step++) {
    const next = new Float64Array(kinds);
    for (let start = 0; start < table.length; start += kinds) {
      let slope = 0;
      for (let kind = 0; kind < kinds; kind++) slope += table[start + kind] * pattern[kind];
      for (let kind = 0; kind < kinds; kind++) next[kind] += slope * table[start + kind];
    }
    strength = Math.sqrt(dot(next, next));
    if (strength === 0) return [];
    scale(next, 1 / strength);
    pattern = next;
  }
  const edge = Math.sqrt(judges.levelCount) + Math.sqrt(kinds);
  if (strength < PATTERN_MARGIN * edge * edge) return [];
  const sizes = new Float64Array(kinds).fill(1);
  counts.forEach((count, at) => (sizes[at % kinds] += count));
  const scores = pattern.map((value, kind) => value * Math.sqrt(rows.count / sizes[kind]));
  return [{ field: judges, by: { field: feature, scores } }];
}
