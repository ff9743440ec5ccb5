import { InputError, type Place } from "@/lib/errors";
import { MATTER_FILE_LIMITS } from "@/lib/limits";
import {
  type Column,
  hoursColumn,
  numberColumn,
  optional,
  orBlank,
  textColumn,
} from "@/lib/tables/columns";
import { isSumOf } from "@/lib/tables/foot";
import { isTotalLabel } from "@/lib/tables/headings";
import type { TableAnswers } from "@/lib/tables/questions";
import { openRecords, type Values } from "@/lib/tables/read-records";
import { quoted } from "@/lib/tables/sheet";
import type { TableSource } from "@/lib/tables/source";
import { MOST_CENTS } from "../money";
import type { Lodestar } from "./cross-check";
import { firmMatcher } from "./match-firm";

const HOURS = [
  "hours",
  "total hours",
  "approved hours",
  "hours billed",
  "hrs",
  "hours worked",
  "hours total",
  "billable hours",
  "billed hours",
  "total hrs",
  "common benefit hours",
];
const RATES = ["rate", "hourly rate", "blended rate", "billing rate"];
const AMOUNTS = ["lodestar", "total lodestar", "amount", "fees", "total"];

/** Each heading by itself, and then as in "Rate (USD/hr)". */
function withUnits(headings: string[], units: string[]): string[] {
  return ["", ...units].flatMap((unit) => headings.map((heading) => `${heading} ${unit}`.trim()));
}

const FIELDS = {
  firm: orBlank(textColumn("firm", "law firm", "firm name", "counsel")),
  timekeeper: optional(
    textColumn("timekeeper", "timekeeper name", "attorney", "professional", "name"),
  ),
  hours: orBlank(hoursColumn(...HOURS)),
  rate: optional(
    numberColumn(...withUnits(RATES, ["usd", "hr", "hour", "per hour", "usd hr", "usd hour"])),
  ),
  amount: optional(numberColumn(...withUnits(AMOUNTS, ["usd"]))),
};

type Entry = Values<typeof FIELDS>;
type Locate = (column: Column<unknown>) => Place;

interface Tally extends Lodestar {
  rows: number;
  /** Whether its rows name a timekeeper or a rate, as a subtotal doesn't. */
  isItemized: boolean;
}

/**
 * Reads hours with rates or amounts, a row for each firm or for each timekeeper. A stated amount
 * is preferred to hours times rate, since a firm's blended rate is rounded.
 */
export async function readLodestar(
  source: TableSource,
  firms: string[],
  answers: TableAnswers = {},
): Promise<Lodestar[]> {
  const options = { ...answers, limits: MATTER_FILE_LIMITS };
  const { batches, placeOf } = await openRecords(source, FIELDS, options);
  const matchFirm = firmMatcher(firms);
  const tallies = new Map<string, Tally>();
  const hoursAbove: number[] = [];
  let name: string | undefined;

  for await (const batch of batches) {
    for (const { row, values } of batch) {
      const locate: Locate = (column) => placeOf(row, column);
      if (isTotalLabel(values.timekeeper) || isUnlabelledTotal(values, hoursAbove)) continue;
      // Billing reports name a firm once, above or beside the first of its timekeepers.
      if (values.firm !== undefined || values.timekeeper === undefined || name === undefined) {
        const matched = matchFirm(values.firm, () => locate(FIELDS.firm));
        if (matched === null) continue;
        name = matched;
      }
      if ((values.hours ?? values.rate ?? values.amount) === undefined) continue;
      const tally = tallies.get(name) ?? {
        name,
        hours: 0,
        lodestarCents: 0,
        rows: 0,
        isItemized: false,
      };
      tallies.set(name, add(tally, values, locate));
      hoursAbove.push(values.hours!);
    }
  }

  const lodestars = [...tallies.values()]
    .map(({ name, hours, lodestarCents }) => ({ name, hours: roundHours(hours), lodestarCents }))
    .filter(({ hours, lodestarCents }) => hours > 0 && lodestarCents > 0);
  if (lodestars.length > 0) return lodestars;
  throw new InputError("no-hours", "No firm has any hours.", { place: { file: source.name } });
}

function isUnlabelledTotal({ firm, timekeeper, hours }: Entry, hoursAbove: number[]): boolean {
  return (firm ?? timekeeper) === undefined && hours !== undefined && isSumOf(hours, hoursAbove);
}

function add(tally: Tally, { timekeeper, hours, rate, amount }: Entry, locate: Locate): Tally {
  const refuse = (cause: string, column: Column<unknown>): InputError =>
    new InputError("bad-lodestar", cause, { place: locate(column) });
  if (hours === undefined)
    throw refuse("This row gives no hours. Write 0 if there were none.", FIELDS.hours);
  if (hours === 0 && !amount) return tally;
  if (amount === undefined && rate === undefined) {
    throw refuse('These hours need a figure in a column "Rate" or "Lodestar".', FIELDS.hours);
  }
  if (hours < 0) throw refuse("Hours cannot be negative.", FIELDS.hours);
  const dollars = amount ?? hours * rate!;
  const worth = amount === undefined ? FIELDS.rate : FIELDS.amount;
  if (dollars < 0) throw refuse("A rate or an amount cannot be negative.", worth);

  const isItemized = timekeeper !== undefined || rate !== undefined;
  const isMixed = tally.rows > 0 && isItemized !== tally.isItemized;
  const repeatsSum = tally.rows > 1 && roundHours(tally.hours) === roundHours(hours);
  if (isMixed || (repeatsSum && timekeeper === undefined && amount !== undefined)) {
    const cause = `One of the rows for ${quoted(tally.name)} may be a total, which would count its hours twice. Delete it, or name a timekeeper in every row.`;
    throw refuse(cause, FIELDS.hours);
  }
  // Fifteen digits drop the float's error, so that 0.7 hours at $8.05 round as written.
  const lodestarCents = tally.lodestarCents + Math.round(Number((dollars * 100).toPrecision(15)));
  if (lodestarCents > MOST_CENTS) throw refuse("This amount is too large.", worth);
  return { ...tally, hours: tally.hours + hours, lodestarCents, rows: tally.rows + 1, isItemized };
}

function roundHours(hours: number): number {
  return Number(hours.toFixed(4));
}
