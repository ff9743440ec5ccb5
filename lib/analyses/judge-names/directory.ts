import { lesserRank, type Person, type Sighting, yearsAfter } from "./linking/person";
import { groupBy } from "@/lib/multimap";
import { isBare } from "./person-name";
import type { Kind } from "./roster";

export interface Spelling {
  text: string;
  court: string;
  mentions: number;
  /** Why it is taken for this judge. */
  reason: string;
}

export interface Judge {
  id: string;
  name: string;
  kind: Kind;
  /** The Federal Judicial Center's `nid`. */
  fjcId: string | null;
  /** The id in a list of magistrate or bankruptcy judges. */
  listId: string | null;
  /** Why it is linked to a roster, if it is. */
  rosterReason: string | null;
  courts: string[];
  cases: number;
  mentions: number;
  spellings: Spelling[];
}

function countOf(sightings: Sighting[]): number {
  return sightings.reduce((sum, { usage }) => sum + usage.mentions.length, 0);
}

/** The most used first. */
export function spellingsOf(sightings: Sighting[]): Spelling[] {
  return [...groupBy(sightings, ({ court, name }) => `${court}\n${name.key}`).values()]
    .map((alike) => {
      const written = [...groupBy(alike, ({ usage }) => usage.text).values()];
      const [[{ usage, court }]] = written.sort((one, other) => countOf(other) - countOf(one));
      const reason = alike.find((sighting) => sighting.reason)?.reason ?? "Its fullest spelling.";
      return { text: usage.text, court, mentions: countOf(alike), reason };
    })
    .sort((one, other) => other.mentions - one.mentions);
}

/** The highest office that the dockets show, which for a magistrate promoted since is the old one. */
function kindOf(person: Person): Kind {
  const { listed, sightings } = person;
  const count = (rank: string): number =>
    countOf(sightings.filter(({ usage }) => usage.rank === rank));
  const lesser = count("magistrate") >= count("bankruptcy") ? "magistrate" : "bankruptcy";
  if (listed?.fjcId) {
    const posts = listed.posts.filter(({ kind }) => kind === "article-iii");
    const isBefore =
      posts.length > 0
        ? posts.every((post) => yearsAfter(post, person) > 0)
        : count(lesser) > count("plain");
    const earlier =
      lesserRank(person) ?? listed.posts.find(({ kind }) => kind !== "article-iii")?.kind;
    return isBefore && earlier && !person.ranks.has("district") ? earlier : "article-iii";
  }
  if (listed) return listed.kind;
  const latest = (rank: string): string =>
    sightings.reduce(
      (last, { usage }) => (usage.rank === rank && usage.to > last ? usage.to : last),
      "",
    );
  const wasPromoted = latest("district") > latest(lesser);
  if (count(lesser) > count("district") && !wasPromoted) return lesser;
  if (count("district") > 0) return "article-iii";
  // In a district court a plain "Judge" who is assigned a case is a district judge.
  const fields = new Set(
    sightings.flatMap(({ usage }) => usage.mentions.map(({ field }) => field)),
  );
  if (fields.has("assignedTo")) return "article-iii";
  return fields.has("referredTo") ? "magistrate" : "other";
}

/** Gives each person an id, and writes it into their mentions. The most mentioned come first. */
export function toDirectory(people: Person[]): Judge[] {
  return people
    .map((person) => ({ person, mentions: countOf(person.sightings) }))
    .sort((one, other) => other.mentions - one.mentions)
    .map(({ person, mentions }, index) => {
      const { listed, sightings } = person;
      const id = `j${index + 1}`;
      for (const { usage } of sightings) for (const mention of usage.mentions) mention.judgeId = id;
      const full = sightings.filter(({ name }) => !isBare(name));
      return {
        id,
        name: spellingsOf(full)[0]?.text ?? listed?.written ?? spellingsOf(sightings)[0].text,
        kind: kindOf(person),
        fjcId: listed?.fjcId ?? null,
        listId: listed?.listId ?? null,
        rosterReason: person.listedReason ?? null,
        courts: [...new Set(sightings.map(({ court }) => court))].filter(Boolean),
        cases: new Set(sightings.map(({ caseId }) => caseId)).size,
        mentions,
        spellings: spellingsOf(sightings),
      };
    });
}
