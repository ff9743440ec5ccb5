import { compareNames, FIT, FIT_WORDS, type Nicknames } from "../compare-names";
import { addTo } from "@/lib/multimap";
import { isBare, type PersonName } from "../person-name";
import { absorb, lesserRank, type Person } from "./person";

const FAR_OFTENER = 10;

export interface Gathered {
  people: Person[];
  /** Short forms that fit two of the people. */
  unresolved: Person[];
}

function fullness({ names: [{ given, suffix }] }: Person): number {
  return 10 * given.length + given.filter((word) => word.length > 1).length + (suffix ? 0.5 : 0);
}

/** Two names can fit only if they share one of these, slips in the surname included. */
function indexKeys({ surname, firstSurname }: PersonName): string[] {
  const whole = firstSurname ? [surname, firstSurname] : [surname];
  return [...whole, ...[...surname].map((_, at) => surname.slice(0, at) + surname.slice(at + 1))];
}

function fitOf(person: Person, other: Person, nicknames: Nicknames): number {
  if (person.listed && other.listed)
    return person.listed === other.listed ? FIT.initials : FIT.none;
  const [name] = other.names;
  const fits = person.names
    .filter((own) => !isBare(own))
    .map((own) => compareNames(name, own, nicknames));
  const fit = fits[0] === FIT.none && !fits.includes(FIT.slip) ? FIT.none : Math.max(...fits);
  // Headers are picked from a list, not typed.
  if (fit === FIT.slip && person.isInHeader && other.isInHeader) return FIT.none;
  // "A. Rowland", once, beside many a "Doyle A. Rowland" has lost its first name.
  const isStray = !other.isInHeader && !other.listed && person.count >= FAR_OFTENER * other.count;
  return fit === FIT.loose ? (isStray ? FIT.slip : FIT.none) : fit;
}

/** Those of the fitting people whom a title such as "Magistrate Judge" does not rule out. */
export function suitedByTitle(person: Person, fitting: Person[]): Person[] {
  const lesser = lesserRank(person);
  if (lesser) {
    const alike = fitting.filter(({ ranks }) => ranks.has(lesser));
    return alike.length > 0
      ? alike
      : fitting.filter(
          ({ ranks, listed }) => !ranks.has("district") && listed?.kind !== "article-iii",
        );
  }
  if (person.ranks.has("district")) return fitting.filter((other) => !lesserRank(other));
  return person.ranks.has("other") ? fitting.filter(({ ranks }) => ranks.has("other")) : fitting;
}

/** Joins full names, the fullest first, each to the one person whom it fits. */
export function gather(all: Person[], nicknames: Nicknames, where: string): Gathered {
  if (all.length < 2) return { people: all, unresolved: [] };
  const gathered: Gathered = { people: [], unresolved: [] };
  const index = new Map<string, Person[]>();
  const ordered = all.toSorted(
    (one, other) => fullness(other) - fullness(one) || other.count - one.count,
  );
  for (const person of ordered) {
    const keys = indexKeys(person.names[0]);
    const near = [...new Set(keys.flatMap((key) => index.get(key) ?? []))];
    const fits = near.map((other) => fitOf(other, person, nicknames));
    const best = Math.max(FIT.slip, ...fits);
    let fitting = near.filter((_, at) => fits[at] >= Math.min(best, FIT.nickname));
    const isSame = (other: Person): boolean =>
      person.listed ? other.listed === person.listed : other.names[0].key === person.names[0].key;
    if (fitting.some(isSame)) fitting = fitting.filter(isSame);
    const suited = fitting.length > 1 ? suitedByTitle(person, fitting) : fitting;
    if (suited.length === 1) {
      const fit = fits[near.indexOf(suited[0])];
      absorb(
        suited[0],
        person,
        `It is in the same ${where} as "${suited[0].written}", and ${FIT_WORDS[fit]}.`,
      );
      for (const key of keys) addTo(index, key, suited[0]);
    } else if (fitting.length > 1 && !person.listed) gathered.unresolved.push(person);
    else {
      gathered.people.push(person);
      for (const key of keys) addTo(index, key, person);
    }
  }
  return gathered;
}
