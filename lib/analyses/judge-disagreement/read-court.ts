import { InputError } from "@/lib/errors";
import { plural } from "@/lib/plural";
import { orBlank, yesNoColumn } from "@/lib/tables/columns";
import { headingKey } from "@/lib/tables/headings";
import { openRecords } from "@/lib/tables/read-records";
import type { DataFile, OptionsOf } from "../analysis";
import { checkCourt } from "./check-court";
import { type Court, groupsOf, numbered } from "./court";
import type definition from "./definition";
import {
  areNumbers,
  binCategories,
  binNumbers,
  keyOf,
  type Value,
  valueColumn,
  withDatesAsNumbers,
} from "./values";

const MOST_CASES = 1_000_000;
const MOST_FEATURE_CELLS = 20_000_000;
/** As a feature. The fixed effects tell all strata apart. */
const MOST_STRATUM_LEVELS = 256;

type Options = OptionsOf<typeof definition>;

interface Case {
  outcome: number;
  /** The judges' keys, in order and each once. */
  judges: string[];
  stratum: string;
  features: Value[];
}

export async function readCourt(
  file: DataFile,
  options: Options,
): Promise<{ court: Court; warnings: string[] }> {
  const columnsFor = (names: string[]): ReturnType<typeof valueColumn>[] =>
    names.map((name) => valueColumn(name));
  const fields = {
    outcome: orBlank(yesNoColumn(options.outcome)),
    judges: columnsFor(options.judges),
    strata: columnsFor(options.strata),
    features: columnsFor(options.features),
  };
  const { batches, placeOf } = await openRecords(file, fields, file.reading);
  const most = Math.min(MOST_CASES, Math.floor(MOST_FEATURE_CELLS / options.features.length));
  const names = new Map<string, string>();
  const cases: Case[] = [];
  let incomplete = 0;
  for await (const batch of batches) {
    for (const { row, values } of batch) {
      const seated = values.judges.filter((judge) => judge !== undefined);
      if (
        values.outcome === undefined ||
        seated.length === 0 ||
        values.strata.includes(undefined)
      ) {
        incomplete++;
        continue;
      }
      if (cases.length === most) {
        const cause = `With these features there can be at most ${plural(most, "case")}.`;
        throw new InputError("too-many-cases", cause, { place: placeOf(row) });
      }
      const keys = seated.map(keyOf);
      keys.forEach((key, seat) => names.has(key) || names.set(key, String(seated[seat])));
      const judges = [...new Set(keys)].sort();
      // A short panel is seldom drawn by lot, so it is compared only with others of its size.
      const stratum = JSON.stringify([judges.length, ...values.strata.map(keyOf)]);
      cases.push({ outcome: Number(values.outcome), judges, stratum, features: values.features });
    }
  }

  const panelKeys = cases.map(({ judges }) => JSON.stringify(judges));
  const strata = numbered(cases.map(({ stratum }) => stratum));
  const hasChoice = groupsOf(strata).map((group) =>
    group.some((item) => panelKeys[item] !== panelKeys[group[0]]),
  );
  const compared = cases.filter((_, item) => hasChoice[strata[item]]);
  const court = courtOf(compared, names, options);
  checkCourt(court, file.name);
  const leftOut: [number, string][] = [
    [incomplete, "for want of an outcome, a judge or a pool of assignment"],
    [cases.length - compared.length, "in pools of assignment that have only one judge or panel"],
  ];
  const warnings = leftOut
    .filter(([count]) => count > 0)
    .map(([count, why]) => `${plural(count, "case is", "cases are")} left out ${why}.`);
  return { court, warnings };
}

function courtOf(cases: Case[], names: Map<string, string>, options: Options): Court {
  const judgeKeys = [...new Set(cases.flatMap(({ judges }) => judges))].sort();
  const judgeOf = new Map(judgeKeys.map((key, judge) => [key, judge]));
  const panelOf = numbered(cases.map(({ judges }) => JSON.stringify(judges)));
  const slotCount = options.judges.length;
  const seated = groupsOf(panelOf).flatMap(([item]) =>
    options.judges.map(
      (_, seat) => judgeOf.get(cases[item].judges[seat]) ?? judgeKeys.length + seat - 1,
    ),
  );
  const strata = cases.map(({ stratum }) => stratum);
  const codes = options.categories.map(headingKey);
  const features = options.features.map((name, at) => {
    const values = withDatesAsNumbers(cases.map((one) => one.features[at]));
    const isCode = codes.includes(headingKey(name));
    return {
      name,
      ...(!isCode && areNumbers(values) ? binNumbers(values) : binCategories(values)),
    };
  });
  return {
    outcomes: Float64Array.from(cases, ({ outcome }) => outcome),
    stratumOf: numbered(strata),
    panelOf,
    caseColumns: [
      { name: "the strata", ...binCategories(strata, MOST_STRATUM_LEVELS) },
      ...features,
    ],
    judgeNames: judgeKeys.map((key) => names.get(key)!),
    seats: {
      levels: Int32Array.from(seated),
      levelCount: judgeKeys.length + slotCount - 1,
      slotCount,
      isOrdered: false,
    },
    characteristics: [],
  };
}
