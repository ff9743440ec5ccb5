import { compareNames, FIT } from "../compare-names";
import { addTo, detached, remember } from "@/lib/multimap";
import { isBare, parseName, type PersonName, surnamesOf } from "../person-name";
import type { Roster } from "../roster";
import type { Word } from "./words";

const MOST_COMMON_WORDS = 200_000;
const MOST_REMEMBERED = 200_000;
/** A name that is seen this many times as often as a longer one is where the longer one ends. */
const FAR_OFTENER = 3;
const NOUN_ENDING = /(?:[ts]ions?|...ments?|ities|ized|izing|ated|ating)$/;

/** How near a known judge is. A greater number is nearer. */
export const KNOWN = { nowhere: 0, elsewhere: 1, inCourt: 2 } as const;

/**
 * The judges named in headers, beside titles and in rosters. It holds no list of variants: a
 * spelling is known if it fits a name, which covers initials, nicknames and dropped suffixes.
 */
export class Dictionary {
  private readonly counts = new Map<string, Map<string, { name: PersonName; count: number }>>();
  private readonly bySurname = new Map<string, { name: PersonName; court: string }[]>();
  private readonly commonWords = new Set<string>();
  private readonly parsed = new Map<string, PersonName>();

  constructor(readonly roster: Roster) {}

  nameOf(text: string): PersonName {
    const known = this.parsed.get(text);
    if (known) return known;
    if (this.parsed.size >= MOST_REMEMBERED) this.parsed.clear();
    const own = detached(text);
    return remember(this.parsed, own, () => parseName(own));
  }

  /** A header outweighs any count in entries. */
  add(court: string, text: string, isInHeader: boolean): void {
    const name = this.nameOf(text);
    const inCourt = remember(this.counts, court, () => new Map());
    const key = [...name.given, name.surname].join(" ");
    remember(inCourt, key, () => ({ name, count: 0 })).count += isInHeader ? Infinity : 1;
  }

  addCommonWords(words: Word[]): void {
    if (this.commonWords.size >= MOST_COMMON_WORDS) return;
    words.forEach(({ key, shape, gap }, index) => {
      // Clerks' initials and addresses are in lower case too, but not between spaces.
      const isInProse = shape === "lower" && gap === " " && words[index + 1]?.gap === " ";
      if (isInProse && !this.commonWords.has(key)) this.commonWords.add(detached(key));
    });
  }

  /** Call once everything is added. Names that ran on into the next word are dropped. */
  settle(): void {
    for (const [court, inCourt] of this.counts) {
      for (const { name, count } of inCourt.values()) {
        const shorter = name.given.length > 1 ? inCourt.get(name.given.join(" ")) : undefined;
        if (shorter && shorter.count > FAR_OFTENER * count) continue;
        for (const surname of surnamesOf(name)) addTo(this.bySurname, surname, { name, court });
      }
    }
    this.counts.clear();
  }

  readonly isCommon = (key: string): boolean => this.commonWords.has(key) || NOUN_ENDING.test(key);

  hasSurname(key: string): boolean {
    return this.bySurname.has(key) || this.roster.withSurname(key).length > 0;
  }

  /** A full name is known only by a full name, and a bare surname by any. */
  knows(name: PersonName, court: string): number {
    const fits = (other: PersonName): boolean =>
      (isBare(name) || !isBare(other)) &&
      compareNames(name, other, this.roster.nicknames) >= FIT.nickname;
    let known: number = KNOWN.nowhere;
    for (const seen of this.bySurname.get(name.surname) ?? []) {
      if ((known && seen.court !== court) || !fits(seen.name)) continue;
      if (seen.court === court) return KNOWN.inCourt;
      known = KNOWN.elsewhere;
    }
    for (const judge of this.roster.withSurname(name.surname)) {
      if (!judge.names.some(fits)) continue;
      if (judge.posts.some((post) => post.court === court)) return KNOWN.inCourt;
      known = KNOWN.elsewhere;
    }
    return known;
  }
}
