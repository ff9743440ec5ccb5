import type { Correction } from "../correction";
import { parseName } from "../person-name";
import type { Gathered } from "./gather";
import { absorb, type Person, personOf, type Sighting } from "./person";

function spelledAs(court: string, spelling: string): (sighting: Sighting) => boolean {
  const { key } = parseName(spelling);
  return (sighting) => sighting.court === court && sighting.name.key === key;
}

/** Applies them in order, and tells for each whether these dockets have its spellings. */
export function applyCorrections(gathered: Gathered, corrections: Correction[]): boolean[] {
  return corrections.map(({ action, court, spelling, intoCourt, intoSpelling }) => {
    const isMeant = spelledAs(court, spelling);
    const holds = ({ sightings }: Person): boolean => sightings.some(isMeant);
    const holders = gathered.people.filter(holds);
    const open = gathered.unresolved.filter(holds);
    if (holders.length + open.length === 0) return false;
    if (action === "split") return split(gathered, [...holders, ...open], isMeant);

    const isTarget = spelledAs(intoCourt, intoSpelling);
    const target = gathered.people.find(({ sightings }) => sightings.some(isTarget));
    if (!target) return false;
    // A surname that two judges go by names neither of them, only what is left unresolved.
    for (const person of holders.length === 1 && open.length === 0 ? holders : open) {
      if (person === target) continue;
      for (const sighting of person.sightings) sighting.reason = "You merged it with this judge.";
      absorb(target, person);
      person.sightings = [];
    }
    dropEmpty(gathered);
    return true;
  });
}

function split(
  gathered: Gathered,
  holders: Person[],
  isMeant: (sighting: Sighting) => boolean,
): true {
  const parted = holders.flatMap((holder) => holder.sightings.filter(isMeant));
  for (const sighting of parted) sighting.reason = "You split it from the judge it was joined to.";
  for (const holder of holders) {
    holder.sightings = holder.sightings.filter((sighting) => !isMeant(sighting));
    holder.ranks = new Set(holder.sightings.map(({ usage }) => usage.rank));
  }
  const [person, ...rest] = parted.map((sighting) => personOf(sighting, ""));
  for (const other of rest) absorb(person, other);
  gathered.people.push(person);
  dropEmpty(gathered);
  return true;
}

function dropEmpty(gathered: Gathered): void {
  gathered.people = gathered.people.filter(({ sightings }) => sightings.length > 0);
  gathered.unresolved = gathered.unresolved.filter(({ sightings }) => sightings.length > 0);
}
