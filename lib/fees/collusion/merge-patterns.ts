import type { Layout } from "./model/layout";
import type { Pattern } from "./scans/pattern";

const MUTUAL_KINDS = new Set(["pair", "ring", "cycle"]);

/** Joins the parts of one scheme that were found one after another. The strongest part speaks for it. */
export function mergePatterns<Tested extends Pattern>(
  layout: Layout,
  strongestFirst: Tested[],
): Tested[] {
  const merged: Tested[] = [];
  for (const pattern of strongestFirst) {
    const index = merged.findIndex((earlier) => belongTogether(layout, earlier, pattern));
    if (index < 0) {
      merged.push(pattern);
      continue;
    }
    const earlier = merged[index];
    const ballots = [...new Set([...earlier.ballots, ...pattern.ballots])];
    const cells = [...new Set([...earlier.cells, ...pattern.cells])];
    merged[index] = {
      ...earlier,
      kind: MUTUAL_KINDS.has(earlier.kind) ? "ring" : earlier.kind,
      ballots,
      cells,
    };
  }
  return merged.length < strongestFirst.length ? mergePatterns(layout, merged) : merged;
}

function belongTogether({ firmOf }: Layout, first: Pattern, second: Pattern): boolean {
  const shared = first.ballots.filter((ballot) => second.ballots.includes(ballot)).length;
  if (MUTUAL_KINDS.has(first.kind)) return MUTUAL_KINDS.has(second.kind) && shared >= 2;
  if (first.kind !== second.kind) return false;
  if (first.kind === "mark-down") return firmOf[first.cells[0]] === firmOf[second.cells[0]];
  return first.kind === "self-rating" || shared > 0;
}
