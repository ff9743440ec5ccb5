import { InputError, type Place } from "@/lib/errors";
import { isTotalLabel, subtotalOf } from "@/lib/tables/headings";
import { quoted } from "@/lib/tables/sheet";
import { nameKey } from "../names";
import { cellKey } from "../reading/firm-name";
import { nearlyMatch, spellingOf } from "../reading/near-match";

/** Gives the matter's name for the firm in a cell, or null where the row is a total. */
export function firmMatcher(
  firms: string[],
): (cell: string | undefined, place: () => Place) => string | null {
  const byKey = new Map(firms.map((name) => [nameKey(name), name]));
  return (cell, place) => {
    if (cell === undefined) {
      const cause = "This row names no firm. If it is a total, delete it.";
      throw new InputError("no-firm", cause, { place: place() });
    }
    const key = cellKey(cell);
    const firm = byKey.get(key);
    if (firm !== undefined) return firm;
    if (isTotalLabel(cell) || byKey.has(subtotalOf(key) ?? "")) return null;

    const spelling = spellingOf(cell);
    const near = firms.find((name) => nearlyMatch(spelling, spellingOf(name)));
    const hint = near ? ` Is it ${quoted(near)}? Spell it as the matter does.` : "";
    const cause = `${quoted(cell)} is not a firm in this matter.${hint}`;
    throw new InputError("unknown-firm", cause, { place: place() });
  };
}
