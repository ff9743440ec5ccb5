import { InputError, type Place } from "@/lib/errors";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { type Cell, cellText, quoted } from "@/lib/tables/sheet";
import { listNames } from "../list-names";
import { nameKey, tidyName } from "../names";

/** Control characters, and those of no width that come along when text is copied. */
const INVISIBLE = /(?!\s)\p{Cc}|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]/gu;
/** What the CSV writer puts before a name that looks like a formula. */
const FORMULA_GUARD = /^'(?=[=+\-@])/;

export function cleanName(cell: Cell | undefined): string {
  return tidyName(cellText(cell).replace(INVISIBLE, "")).replace(FORMULA_GUARD, "");
}

export function cellKey(cell: Cell | undefined): string {
  return nameKey(cleanName(cell));
}

export function checkNameLength(name: string, place: Place): void {
  if (name.length <= MAX_TEXT_LENGTH.name) return;
  const cause = `The name ${quoted(name)} is longer than the ${MAX_TEXT_LENGTH.name} characters allowed.`;
  throw new InputError("name-too-long", cause, { place });
}

export function listQuoted(names: string[]): string {
  return listNames(names.map(quoted), 20);
}
