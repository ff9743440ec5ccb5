import { InputError } from "@/lib/errors";
import { plural } from "@/lib/plural";
import { quoted } from "@/lib/tables/sheet";
import { type Court, groupsOf } from "./court";

const LEAST_CASES = 100;
const MOST_JUDGES = 5_000;
/** A feature copies the outcome if, by itself, it leaves this share of a blind guess's errors. */
const COPY_ERRORS = 0.1;

export function checkCourt({ outcomes, caseColumns, judgeNames }: Court, file: string): void {
  function refuse(code: string, cause: string): never {
    throw new InputError(code, cause, { place: { file } });
  }
  function errorsWithin(items: number[]): number {
    const ones = items.reduce((sum, item) => sum + outcomes[item], 0);
    // A level with one case would always be right, and proves nothing.
    return items.length === 1 ? ones : Math.min(ones, items.length - ones);
  }

  if (outcomes.length < LEAST_CASES) {
    refuse(
      "too-few-cases",
      `The data are too few: ${plural(outcomes.length, "case has", "cases have")} an outcome, a judge ` +
        `and a pool of assignment with other judges, and at least ${LEAST_CASES} are needed.`,
    );
  }
  if (judgeNames.length > MOST_JUDGES) {
    refuse("too-many-judges", `There can be at most ${plural(MOST_JUDGES, "judge")}.`);
  }
  const blindErrors = errorsWithin([...outcomes.keys()]);
  if (blindErrors === 0) refuse("one-outcome", "Every case has the same outcome.");
  for (const { name, levels } of caseColumns.slice(1)) {
    const errors = groupsOf(levels).reduce((sum, items) => sum + errorsWithin(items), 0);
    if (errors > COPY_ERRORS * blindErrors) continue;
    refuse(
      "feature-copies-outcome",
      `The feature ${quoted(name)} copies the outcome, or nearly. ` +
        "Use only what was known before the case was assigned.",
    );
  }
}
