import type { Case } from "../cases";
import { compareNames, FIT, shareMiddleName } from "../compare-names";
import { areInOneState, isDistrict } from "../courts";
import { addTo, groupBy, remember } from "@/lib/multimap";
import { isBare, type PersonName, surnamesOf } from "../person-name";
import type { Dictionary } from "../recognition/dictionary";
import type { ListedJudge, Roster } from "../roster";
import { gather, type Gathered, suitedByTitle } from "./gather";
import { linkElsewhere, linkInOwnCourt, sittingJudges } from "./link-to-roster";
import { absorb, lesserRank, type Person, personOf, yearsAfter } from "./person";

/** A surname is not joined to a judge who was seen only this long before or after. */
const YEARS_APART = 15;

/** The four steps of Pah and others: within a case, within a court, by the roster, across courts. */
export function linkJudges(cases: Case[], dictionary: Dictionary): Gathered {
  const { roster } = dictionary;
  const unresolved: Person[] = [];
  const people = [...groupBy(cases, ({ court }) => court).values()].flatMap((inCourt) => {
    const named = inCourt.map((own) =>
      [...own.usages.values()].map((usage) => {
        const name = dictionary.nameOf(usage.text);
        return personOf({ caseId: own.id, court: own.court, usage, name }, own.latest);
      }),
    );
    const fullNames = named.flat().filter(({ names }) => !isBare(names[0]));
    const surnames = new Set(fullNames.flatMap(({ names }) => surnamesOf(names[0])));
    const fromCases = named.flatMap((own) => withinCase(own, surnames, roster, unresolved));
    for (const person of fromCases) linkInOwnCourt(person, roster);
    return withinCourt(fromCases, roster, unresolved);
  });
  for (const person of people) linkElsewhere(person, roster);
  return { people: acrossCourts(people, roster), unresolved };
}

function bestFit(name: PersonName, { names }: Person, { nicknames }: Roster): number {
  return Math.max(
    ...names.map((own) => (isBare(own) ? FIT.none : compareNames(name, own, nicknames))),
  );
}

function withinCase(
  all: Person[],
  courtSurnames: Set<string>,
  roster: Roster,
  unresolved: Person[],
): Person[] {
  const full = all.filter(({ names }) => !isBare(names[0]));
  const gathered = gather(full, roster.nicknames, "case");
  const { people } = gathered;
  for (const person of gathered.unresolved) unresolved.push(person);
  const left = all.filter((person) => {
    const [name] = person.names;
    if (!isBare(name)) return false;
    const isOwnSurname =
      courtSurnames.has(name.surname) || sittingJudges(person, roster).length > 0;
    const least = isOwnSurname ? FIT.nickname : FIT.slip;
    const fitting = people.filter((other) => bestFit(name, other, roster) >= least);
    const suited = suitedByTitle(person, fitting);
    if (suited.length > 1) unresolved.push(person);
    if (suited.length !== 1) return suited.length === 0;
    const how = isOwnSurname ? "has that surname" : "has that surname, but for a typing slip";
    absorb(suited[0], person, `Of the judges in the case, only "${suited[0].written}" ${how}.`);
    return false;
  });
  return [...people, ...left];
}

function withinCourt(all: Person[], roster: Roster, unresolved: Person[]): Person[] {
  const alike = new Map<string, Person>();
  const bare: Person[] = [];
  for (const person of all) {
    const { names, listed } = person;
    const key = `${names[0].key} ${listed?.fjcId ?? listed?.listId}`;
    if (isBare(names[0])) bare.push(person);
    else if (alike.has(key)) absorb(alike.get(key)!, person);
    else alike.set(key, person);
  }
  const gathered = gather([...alike.values()], roster.nicknames, "court");
  const { people } = gathered;
  for (const person of gathered.unresolved) unresolved.push(person);
  const bySurname = new Map<string, Person[]>();
  for (const person of people) {
    for (const surname of new Set(person.names.flatMap(surnamesOf)))
      addTo(bySurname, surname, person);
  }

  // Decided before any is joined, so that the order of the cases changes nothing.
  const verdicts = bare.map((person) => {
    const [name] = person.names;
    const sitting = sittingJudges(person, roster);
    const isOfTheTime = (other: Person): boolean =>
      other.listed &&
      sitting.length > 0 &&
      other.listed.posts.some(({ court }) => court === person.court)
        ? sitting.includes(other.listed)
        : Math.max(yearsAfter(person, other), yearsAfter(other, person)) <= YEARS_APART;
    const seen = suitedByTitle(
      person,
      (bySurname.get(name.surname) ?? []).filter(
        (other) => bestFit(name, other, roster) >= FIT.nickname && isOfTheTime(other),
      ),
    );
    const unseen = person.ranks.has("other")
      ? []
      : sitting.filter((judge) => !seen.some(({ listed }) => listed === judge));
    return { person, seen, unseen };
  });
  const strangers = new Map<ListedJudge | string, Person>();
  for (const { person, seen, unseen } of verdicts) {
    if (seen.length + unseen.length > 1) unresolved.push(person);
    else if (seen.length === 1)
      absorb(
        seen[0],
        person,
        `Of the judges in the court, only "${seen[0].written}" has that surname.`,
      );
    else {
      person.listed = unseen[0];
      if (unseen[0])
        person.listedReason = `The roster's ${unseen[0].written} was its only judge of that surname in ${person.court} at the time.`;
      const first = remember(
        strangers,
        unseen[0] ?? `${person.names[0].key} ${lesserRank(person) ?? ""}`,
        () => person,
      );
      if (first !== person) absorb(first, person);
    }
  }
  return [...people, ...strangers.values()];
}

function acrossCourts(all: Person[], roster: Roster): Person[] {
  const byListing = new Map<ListedJudge, Person>();
  const bySurname = new Map<string, Person[]>();
  const weight = ({ listed, isInHeader, names }: Person): number =>
    4 * Number(listed !== undefined) + 2 * Number(!isBare(names[0])) + Number(isInHeader);
  return all
    .toSorted((one, other) => weight(other) - weight(one) || other.count - one.count)
    .filter((person) => {
      const [name] = person.names;
      const namesakes = bySurname.get(name.surname) ?? [];
      const fitting = person.listed
        ? [byListing.get(person.listed) ?? []].flat()
        : namesakes.filter((other) => isSameElsewhere(person, other, roster));
      if (fitting.length === 1) {
        const reason = `The full name agrees with "${fitting[0].written}" in ${fitting[0].court || "another docket"}.`;
        absorb(fitting[0], person, person.listedReason ?? reason);
        return false;
      }
      if (person.listed) byListing.set(person.listed, person);
      addTo(bySurname, name.surname, person);
      return true;
    });
}

function isSameElsewhere(person: Person, other: Person, roster: Roster): boolean {
  const [[name], [otherName]] = [person.names, other.names];
  if (person.court === other.court || isBare(name) || isBare(otherName)) return false;
  if (compareNames(name, otherName, roster.nicknames) < FIT.initials) return false;
  if (other.listed && roster.fit(name, other.listed) < FIT.initials) return false;
  const isNear =
    areInOneState(person.court, other.court) ||
    !isDistrict(person.court) ||
    !isDistrict(other.court);
  if (isNear) return name.given[0].length > 1 || name.key === otherName.key;
  // Magistrate judges do not visit other states, and are not district judges there.
  if (
    lesserRank(person) !== lesserRank(other) &&
    (person.ranks.has("district") || other.ranks.has("district") || other.listed?.fjcId)
  )
    return false;
  if (lesserRank(person) && person.isInHeader && other.isInHeader) return false;
  return (
    shareMiddleName(name, otherName) ||
    (name.key === otherName.key && !(person.isInHeader && other.isInHeader) && !other.listed)
  );
}
