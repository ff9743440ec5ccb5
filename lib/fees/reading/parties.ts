import type { Place } from "@/lib/errors";
import { MAX_FIRMS, MAX_NEUTRALS } from "@/lib/limits";
import { addTo } from "@/lib/multimap";
import { nameKey } from "../names";
import { checkNameLength } from "./firm-name";
import type { Layout, Mention } from "./layout";
import type { ReadingAnswers, Roster } from "./options";
import { tooMany } from "./refusals";

/** A firm or a neutral, under all its spellings. */
export interface Party {
  name: string;
  inRoster?: "firm" | "neutral";
  /** Where the file first names it as a rater, and as a firm rated. */
  asRater?: Mention;
  asRated?: Mention;
}

export interface Parties {
  /** The roster's first, then the firms rated, then the other raters. */
  all: Party[];
  of: Map<Mention, Party>;
}

export function identifyParties(
  layout: Layout,
  roster: Roster,
  answers: ReadingAnswers,
  place: Place,
): Parties {
  const byKey = new Map<string, Party>();
  for (const name of roster.firms) byKey.set(nameKey(name), { name, inRoster: "firm" });
  for (const name of roster.neutrals) byKey.set(nameKey(name), { name, inRoster: "neutral" });
  const spellings = new Map<string, string[]>();
  for (const { name } of [...layout.rated, ...layout.raters]) addTo(spellings, nameKey(name), name);

  const of = new Map<Mention, Party>();
  function identify(mention: Mention): Party {
    const where = { ...place, row: mention.row, column: mention.column };
    checkNameLength(mention.name, where);
    // Answers apply in the order given, so a later one may rename the outcome of an earlier.
    const meant = (answers.same ?? []).reduce(
      (current, { name, firm }) => (nameKey(name) === nameKey(current) ? firm : current),
      mention.name,
    );
    const key = nameKey(meant);
    const party = byKey.get(key) ?? { name: bestSpelling(spellings.get(key) ?? [meant]) };
    byKey.set(key, party);
    if (byKey.size > MAX_FIRMS + MAX_NEUTRALS) throw tooMany("firms", where);
    of.set(mention, party);
    return party;
  }
  for (const mention of layout.rated) identify(mention).asRated ??= mention;
  for (const mention of layout.raters) identify(mention).asRater ??= mention;
  return { all: [...byKey.values()], of };
}

/** "Adams LLP" rather than "ADAMS LLP" or "adams llp", whichever came first. */
function bestSpelling(names: string[]): string {
  return (
    names.find((name) => name !== name.toLowerCase() && name !== name.toUpperCase()) ?? names[0]
  );
}
