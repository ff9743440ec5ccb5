import { InputError } from "@/lib/errors";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { mean } from "@/lib/numerics/vectors";
import { headingKey } from "@/lib/tables/headings";
import { openTable } from "@/lib/tables/open-table";
import { openRecords } from "@/lib/tables/read-records";
import { cellText, quoted } from "@/lib/tables/sheet";
import type { DataFile } from "../analysis";
import { type Characteristic, type Court, judgesOf } from "./court";
import { areNumbers, binNumbers, keyOf, tallied, type Value, valueColumn } from "./values";

const CODE_HEADINGS = ["judge", "judge id", "id"];
const NAME_HEADINGS = ["judge name", "name"];
const JUDGE_HEADINGS = [...CODE_HEADINGS, ...NAME_HEADINGS];
const MOST_TRAITS = 20;
const MOST_VALUES_COUNTED = 4;

/** The panels' characteristics, from a file with a row for each judge. */
export async function readTraits(
  file: DataFile,
  court: Court,
): Promise<Pick<Court, "characteristics" | "fullNames">> {
  const { header, batches: unread, place } = await openTable(file, [JUDGE_HEADINGS], file.reading);
  // Reading to the end closes the file, and completes the header of JSON Lines.
  for await (const batch of unread) void batch;
  const names = header.cells
    .map(cellText)
    .filter((name) => name && !JUDGE_HEADINGS.map(headingKey).includes(headingKey(name)));
  if (names.length > MOST_TRAITS) {
    throw new InputError("too-many-traits", `There can be at most ${MOST_TRAITS} traits.`, {
      place,
    });
  }

  const headed = (headings: string[]): string[] =>
    headings.filter((heading) =>
      header.cells.some((cell) => headingKey(cellText(cell)) === headingKey(heading)),
    );
  const hasCodes = headed(CODE_HEADINGS).length > 0;
  const fields = {
    judge: valueColumn(...JUDGE_HEADINGS),
    fullName: hasCodes ? headed(NAME_HEADINGS).map((heading) => valueColumn(heading)) : [],
    traits: names.map((name) => valueColumn(name)),
  };
  const { batches, placeOf } = await openRecords(file, fields, file.reading);
  const judgeOf = new Map(court.judgeNames.map((name, judge) => [keyOf(name), judge]));
  const traitsOf = new Map<number, Value[]>();
  const fullNames: Court["fullNames"] = [];
  for await (const batch of batches) {
    for (const { row, values } of batch) {
      const judge = judgeOf.get(keyOf(values.judge));
      if (judge === undefined) continue;
      if (traitsOf.has(judge)) {
        const cause = `The judge ${quoted(court.judgeNames[judge])} already has a row.`;
        throw new InputError("repeated-judge", cause, { place: placeOf(row, fields.judge) });
      }
      traitsOf.set(judge, values.traits);
      fullNames[judge] = values.fullName[0]?.toString();
    }
  }
  if (traitsOf.size === 0) {
    throw new InputError("unknown-judges", "None of these judges is among the cases'.", { place });
  }

  const panelCount = court.seats.levels.length / court.seats.slotCount;
  const panels = Array.from({ length: panelCount }, (_, panel) => [...judgesOf(court, panel)]);
  const characteristics = names
    .flatMap((name, trait) => {
      const values = court.judgeNames.map((_, judge) => traitsOf.get(judge)?.[trait]);
      return areNumbers(values) ? summaries(name, values, panels) : counts(name, values, panels);
    })
    .filter(({ levelCount }) => levelCount > 1);
  return { characteristics, fullNames };
}

function summaries(
  name: string,
  values: (number | undefined)[],
  panels: number[][],
): Characteristic[] {
  const known = values.filter((value) => value !== undefined);
  if (known.length === 0) return [];
  const typical = mean(known);
  const seated = panels.map((judges) =>
    Float64Array.from(judges, (judge) => values[judge] ?? typical).sort(),
  );
  const means = { name: `a high ${name}`, isMain: true, ...binNumbers(seated.map(mean)) };
  if (new Set(known).size < 3 || panels.every((judges) => judges.length === 1)) return [means];
  const others = Object.entries({ lowest: 0, median: 0.5, highest: 1 }).map(([which, share]) => ({
    name: `the ${which} ${name}`,
    isMain: false,
    ...binNumbers(seated.map((own) => sortedQuantile(own, share))),
  }));
  return [means, ...others];
}

/** A value that only one judge has, such as a name, says no more than the judge does. */
function counts(name: string, values: Value[], panels: number[][]): Characteristic[] {
  const keys = values.map(keyOf);
  const shared = tallied(keys).filter(([key, count]) => key !== "" && count > 1);
  return shared.slice(0, shared.length === 2 ? 1 : MOST_VALUES_COUNTED).map(([key]) => ({
    name: `more judges whose ${name} is ${values[keys.indexOf(key)]}`,
    isMain: true,
    ...binNumbers(panels.map((judges) => judges.filter((judge) => keys[judge] === key).length)),
  }));
}
