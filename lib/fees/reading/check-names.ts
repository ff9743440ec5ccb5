import { InputError, type Place } from "@/lib/errors";
import { MAX_FIRMS, MAX_NEUTRALS } from "@/lib/limits";
import { remember } from "@/lib/multimap";
import { quoted } from "@/lib/tables/sheet";
import { nameKey } from "../names";
import { nearlyMatch, type Spelling, spellingOf } from "./near-match";
import type { ReadingAnswers, Roster } from "./options";
import type { Party } from "./parties";
import { areTheyNeutrals, areTheyTheSame, tooMany } from "./refusals";
import type { Ballots } from "./scores";

function placeOf(party: Party, sheet: Place): Place {
  const mention = party.asRated ?? party.asRater;
  return { ...sheet, row: mention?.row, column: mention?.column };
}

/** A misspelt name would become a firm of its own, or a neutral who may rate its real self. */
export function askAboutNearMatches(
  parties: Party[],
  ballots: Ballots,
  place: Place,
  answers: ReadingAnswers,
): void {
  const settled = new Set(answers.different?.map(nameKey));
  const isWellKnown = (party: Party): boolean =>
    Boolean(party.inRoster ?? (party.asRated && party.asRater));
  const raterCount = (party: Party): number =>
    [...ballots.values()].filter((ballot) => ballot.has(party)).length;
  const spellings = new Map<Party, Spelling>();
  const spelling = (party: Party): Spelling =>
    remember(spellings, party, () => spellingOf(party.name));

  // Against a roster every new name is in doubt. The likeliest slip is the name seen least.
  const hasRoster = parties.some(({ inRoster }) => inRoster);
  const doubtful = parties
    .filter((party) => !party.inRoster && (hasRoster || !isWellKnown(party)))
    .map((party) => ({ party, raters: raterCount(party) }))
    .sort((a, b) => a.raters - b.raters);
  for (const { party } of doubtful) {
    if (settled.has(nameKey(party.name))) continue;
    const match = parties.find(
      (other) =>
        other !== party &&
        (other.inRoster || (other.asRated && !settled.has(nameKey(other.name)))) &&
        nearlyMatch(spelling(party), spelling(other)) &&
        !areShownDifferent(party, other, ballots),
    );
    if (match) throw areTheyTheSame(party.name, match.name, placeOf(party, place), answers);
  }
}

/** One ballot rates both, or both rate one firm, or each has a column of its own. */
function areShownDifferent(first: Party, second: Party, ballots: Ballots): boolean {
  if (first.asRated && first.asRated.row === second.asRated?.row) return true;
  if ([...ballots.values()].some((ballot) => ballot.has(first) && ballot.has(second))) return true;
  return [...(ballots.get(first)?.keys() ?? [])].some((rated) => ballots.get(second)?.has(rated));
}

export function splitFirmsFromNeutrals(
  parties: Party[],
  ballots: Ballots,
  place: Place,
  answers: ReadingAnswers,
): Roster {
  for (const neutral of parties.filter(({ inRoster }) => inRoster === "neutral")) {
    const entry = [...ballots.values()].find((ballot) => ballot.has(neutral))?.get(neutral)?.entry;
    if (!entry) continue;
    const cause = `${quoted(neutral.name)} is a neutral in this matter, and so cannot be rated.`;
    throw new InputError("rated-neutral", cause, {
      place: { ...place, row: entry.row, column: entry.column },
    });
  }
  const isFirm = (party: Party): boolean =>
    party.inRoster ? party.inRoster === "firm" : party.asRated !== undefined;
  const firms = parties.filter(isFirm);
  const neutrals = parties.filter((party) => !isFirm(party));
  if (firms.length > MAX_FIRMS) throw tooMany("firms", placeOf(firms[MAX_FIRMS], place));
  if (neutrals.length > MAX_NEUTRALS)
    throw tooMany("raters", placeOf(neutrals[MAX_NEUTRALS], place));

  const namesOf = (some: Party[]): string[] => some.map(({ name }) => name);
  const outsiders = neutrals.filter(({ inRoster }) => !inRoster);
  if (outsiders.length > 0 && !answers.outsideRaters) {
    throw areTheyNeutrals(namesOf(outsiders), placeOf(outsiders[0], place), answers);
  }
  return { firms: namesOf(firms), neutrals: namesOf(neutrals) };
}
