import { plural } from "@/lib/plural";
import type { Compute } from "../analysis";
import { anyListing, caseCount, isOn } from "./case-table";
import { checkCases } from "./check-cases";
import type definition from "./definition";
import { assumptions, diagnosticLines, headline } from "./describe-result";
import { type BiasResult, estimateBias } from "./estimate-bias";
import { countOverlaps, type Overlap } from "./overlaps";
import { readCases } from "./read-cases";
import { resultTables } from "./result-tables";

const OVERLAPS_DRAWN = 24;

export interface Picture extends Pick<
  BiasResult,
  "observedRate" | "correctedRate" | "seenCases" | "unseenCases"
> {
  lists: { name: string; cases: number }[];
  /** The largest of them. */
  overlaps: Overlap[];
  overlapCount: number;
}

const compute: Compute<typeof definition, Picture> = async ({ cases }, options, computation) => {
  const read = await readCases(cases, options);
  const patterns = read.patterns.filter((pattern) => anyListing(pattern) !== 0);
  const table = { ...read, patterns };
  const warnings = checkCases(table, cases.name);
  const unlisted = caseCount(read.patterns) - caseCount(patterns);
  if (unlisted > 0) {
    warnings.push(`${plural(unlisted, "case is", "cases are")} on no list, and so left out.`);
  }

  const result = await estimateBias(table, options, computation);
  const { observedRate, correctedRate, seenCases, unseenCases } = result;
  const overlaps = countOverlaps(table);
  const lists = table.lists.map((name, list) => ({
    name,
    cases: caseCount(patterns.filter((pattern) => isOn(anyListing(pattern), list))),
  }));
  return {
    headline: headline(result, options),
    warnings: [...result.diagnostics.warnings, ...warnings],
    picture: {
      observedRate,
      correctedRate,
      seenCases,
      unseenCases,
      lists,
      overlaps: overlaps.slice(0, OVERLAPS_DRAWN),
      overlapCount: overlaps.length,
    },
    tables: resultTables(result, overlaps),
    diagnostics: diagnosticLines(result),
    assumptions: assumptions(table, result),
    result: { ...result, warnings },
  };
};

export default compute;
