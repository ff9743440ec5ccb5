import { compareNames, FIT, type Nicknames } from "../compare-names";
import { addTo } from "@/lib/multimap";
import { isBare, parseName, type PersonName } from "../person-name";
import { toWords } from "./words";

const TITLE_WORD = /\b(?:judge|justice|hon|mag|mj)\b/i;

/** A case's parties and lawyers, who may share a judge's name or be called Judge. */
export class Participants {
  private readonly bySurname = new Map<string, PersonName[]>();
  /** Those with a title's word in their names, as folded words between spaces. */
  private readonly titled: string[] = [];

  constructor(
    names: string[],
    private readonly nicknames: Nicknames,
  ) {
    for (const text of new Set(names)) {
      const name = parseName(text.slice(0, 200));
      if (!isBare(name)) addTo(this.bySurname, name.surname, name);
      if (TITLE_WORD.test(text)) {
        const keys = toWords(text).map(({ key }) => key);
        // Entries often leave out a middle initial.
        this.titled.push(` ${keys.join(" ")} `, ` ${keys.filter((key) => key[1]).join(" ")} `);
      }
    }
  }

  includes(name: PersonName): boolean {
    return (this.bySurname.get(name.surname) ?? []).some(
      (other) => compareNames(name, other, this.nicknames) >= FIT.nickname,
    );
  }

  /** Whether these words stand together in the name of one of them. */
  hasPhrase(keys: string[]): boolean {
    return this.titled.some((name) => name.includes(` ${keys.join(" ")} `));
  }
}
