import type { Usage } from "../cases";
import type { PersonName } from "../person-name";
import type { Rank } from "../recognition/titles";
import type { ListedJudge, Period } from "../roster";

/** A spelling in one case, and the reason that it was joined to others. */
export interface Sighting {
  caseId: string;
  court: string;
  usage: Usage;
  name: PersonName;
  reason?: string;
}

/** Sightings that are taken for one judge. Each step joins these into fewer. */
export interface Person extends Period {
  /** Its different names, the fullest first. */
  names: PersonName[];
  /** The fullest name as it was written. */
  written: string;
  court: string;
  sightings: Sighting[];
  count: number;
  ranks: Set<Rank>;
  isInHeader: boolean;
  listed?: ListedJudge;
  listedReason?: string;
}

export function personOf(sighting: Sighting, latest: string): Person {
  const { usage, name, court } = sighting;
  return {
    names: [name],
    written: usage.text,
    court,
    sightings: [sighting],
    count: usage.mentions.length,
    ranks: new Set([usage.rank]),
    isInHeader: usage.isInHeader,
    // A header shows the judge of the day on which the sheet was fetched.
    from: usage.from || latest,
    to: usage.isInHeader ? latest : usage.to || latest,
  };
}

/** A sighting keeps the first reason that it is given. */
export function absorb(person: Person, other: Person, reason?: string): void {
  for (const sighting of other.sightings) {
    if (sighting.name.key !== person.names[0].key || sighting.court !== person.court)
      sighting.reason ??= reason;
    person.sightings.push(sighting);
  }
  for (const name of other.names) {
    if (!person.names.some(({ key }) => key === name.key)) person.names.push(name);
  }
  for (const rank of other.ranks) person.ranks.add(rank);
  person.count += other.count;
  person.isInHeader ||= other.isInHeader;
  if (other.from && (!person.from || other.from < person.from)) person.from = other.from;
  if (other.to > person.to) person.to = other.to;
  person.listedReason ??= other.listedReason;
  person.listed ??= other.listed;
}

/** Titled only as a magistrate or a bankruptcy judge, if so. */
export function lesserRank({ ranks }: Person): "magistrate" | "bankruptcy" | undefined {
  if (ranks.has("district")) return undefined;
  return (["magistrate", "bankruptcy"] as const).find((rank) => ranks.has(rank));
}

/** Years from the end of one period to the start of the other. Negative if they overlap. */
export function yearsAfter(later: Period, earlier: Period): number {
  if (!later.from || !earlier.to) return -Infinity;
  return (Date.parse(later.from) - Date.parse(earlier.to)) / (365.25 * 86_400_000);
}
