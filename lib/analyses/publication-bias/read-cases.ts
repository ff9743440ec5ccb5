import { InputError } from "@/lib/errors";
import { type Column, countColumn, textColumn } from "@/lib/tables/columns";
import { headingKey } from "@/lib/tables/headings";
import { labelKey } from "@/lib/tables/labels";
import { openRecords } from "@/lib/tables/read-records";
import { quoted } from "@/lib/tables/sheet";
import type { DataFile, OptionsOf } from "../analysis";
import { listColumn, outcomeColumn } from "./case-columns";
import { CaseHistory } from "./case-history";
import type { CasePattern, CaseTable } from "./case-table";
import type definition from "./definition";

const MOST_LEVELS = 6;
const MOST_NAMED_CASES = 10_000_000;
const MOST_CASES_IN_A_ROW = 1_000_000_000;

/** The patterns include any cases that are on no list. */
export async function readCases(
  file: DataFile,
  options: OptionsOf<typeof definition>,
): Promise<CaseTable> {
  // An option that is not given is a field of no columns.
  const fields = {
    outcome: outcomeColumn(options.outcome, options.outcomeIs),
    lists: options.lists.map(listColumn),
    name: options.case ? [textColumn(options.case)] : [],
    level: options.level ? [textColumn(options.level)] : [],
    count: options.count ? [countColumn(options.count)] : [],
  };
  const { batches, placeOf } = await openRecords(file, fields, file.reading);
  const levels: string[] = [];
  const beginnings = new Map<number, CaseHistory>();
  const namedCases = new Map<string, CaseHistory>();
  let currentRow = 0;

  function refuse(code: string, column: Column<unknown>, cause: string): never {
    throw new InputError(code, cause, { place: placeOf(currentRow, column) });
  }

  function levelIndex(name: string): number {
    const level = labelKey(name);
    const known = levels.indexOf(level);
    if (known >= 0) return known;
    if (levels.length < MOST_LEVELS) return levels.push(level) - 1;
    const cause = `There can be at most ${MOST_LEVELS} court levels, and ${quoted(name)} is one more.`;
    refuse("too-many-levels", fields.level[0], cause);
  }

  function beginning(outcome: number, count: number): CaseHistory {
    if (count > MOST_CASES_IN_A_ROW) {
      refuse("too-many-cases", fields.count[0], "A row can stand for at most a billion cases.");
    }
    if (namedCases.size === MOST_NAMED_CASES) {
      refuse("too-many-cases", fields.name[0], "A file can name at most ten million cases.");
    }
    const key = 2 * count + outcome;
    if (!beginnings.has(key)) beginnings.set(key, new CaseHistory(outcome, count));
    return beginnings.get(key)!;
  }

  function checkAgainst(
    earlier: CaseHistory,
    name: string,
    outcome: number,
    count: number,
    level: number,
  ): void {
    const differs = (what: string): string =>
      `Case ${quoted(name)} has another ${what} on an earlier row.`;
    if (earlier.listings[level] !== undefined) {
      const where = options.level
        ? `for the level ${quoted(levels[level])}`
        : "and no column of court levels is named";
      refuse("repeated-case", fields.name[0], `Case ${quoted(name)} already has a row ${where}.`);
    }
    if (earlier.outcome !== outcome) {
      const advice = "Give the first court's ruling on all of its rows.";
      refuse("two-outcomes", fields.outcome, `${differs("outcome")} ${advice}`);
    }
    if (earlier.count !== count) refuse("two-counts", fields.count[0], differs("count"));
  }

  for await (const batch of batches) {
    for (const { row, values } of batch) {
      currentRow = row;
      const name = values.name[0] ?? "";
      const key = labelKey(name);
      const outcome = Number(values.outcome);
      const count = values.count[0] ?? 1;
      const level = levelIndex(values.level[0] ?? "");
      const listing = values.lists.reduceRight((bits, isListed) => 2 * bits + Number(isListed), 0);
      const earlier = namedCases.get(key);
      if (earlier) {
        checkAgainst(earlier, name, outcome, count, level);
        earlier.cases--;
      }
      const history = (earlier ?? beginning(outcome, count)).withRow(level, listing);
      history.cases++;
      if (options.case) namedCases.set(key, history);
    }
  }

  const sortedLevels = levels.toSorted();
  const levelOrder = sortedLevels.map((level) => levels.indexOf(level));
  return {
    lists: options.lists,
    official: options.official
      ? options.lists.map(headingKey).indexOf(headingKey(options.official))
      : -1,
    levels: sortedLevels,
    patterns: toPatterns([...beginnings.values()], levelOrder),
  };
}

function toPatterns(beginnings: CaseHistory[], levelOrder: number[]): CasePattern[] {
  const patterns = new Map<string, CasePattern>();
  for (const history of beginnings.flatMap((beginning) => [...beginning.withSequels()])) {
    const { outcome, cases, count } = history;
    if (cases * count === 0) continue;
    const listings = levelOrder.map((level) => history.listings[level] ?? 0);
    const key = [outcome, ...listings].join();
    patterns.set(key, {
      outcome,
      listings,
      count: cases * count + (patterns.get(key)?.count ?? 0),
    });
  }
  return [...patterns.keys()].sort().map((key) => patterns.get(key)!);
}
