import { compareNames, FIT, shareMiddleName } from "../compare-names";
import { isBare, type PersonName } from "../person-name";
import { type Docket, HEADER_FIELDS } from "../reading/docket";
import { type Dictionary, KNOWN } from "./dictionary";
import { headerNames } from "./header-names";
import type { NameTagger } from "./name-tagger";
import { Participants } from "./participants";
import { type FoundBy, type Span, toSpan } from "./span";
import { type Reading, titledNames } from "./titled-names";
import { type Candidate, candidateNames, isTitledAfter, titleAfter } from "./untitled-names";
import { PARTICIPANT_LABELS } from "./vocabulary";
import { toWords } from "./words";

const STAFF =
  /^(?:clerk|deputy|mediator|arbitrator|special|esq|attorney|courtroom|case|law|notary)$/;

/** Finds the judges in the entries of one docket. */
export class Recognizer {
  private readonly participants: Participants;
  /** The judges that the header and the entries so far have named in full, by their keys. */
  private readonly ownJudges = new Map<string, PersonName>();

  constructor(
    private readonly docket: Docket,
    private readonly dictionary: Dictionary,
    private readonly tagger?: NameTagger,
  ) {
    this.participants = new Participants(docket.participants, dictionary.roster.nicknames);
    for (const field of HEADER_FIELDS) headerNames(docket[field]).forEach(this.noteJudge);
  }

  read(text: string): Reading {
    const { dictionary, participants } = this;
    return { text, words: toWords(text), court: this.docket.court, dictionary, participants };
  }

  find(text: string): Span[] {
    const reading = this.read(text);
    const { words } = reading;
    const titled = titledNames(reading);
    const spans = titled.map((found, index) =>
      toSpan(
        text,
        words,
        { ...found, after: titleAfter(reading, found.to, titled[index + 1]) },
        "title",
      ),
    );
    spans.forEach(this.noteJudge);
    for (const candidate of candidateNames(reading, titled)) {
      const foundBy = this.judge(reading, candidate);
      const after = foundBy === "title" ? candidate.after : undefined;
      if (foundBy) spans.push(toSpan(text, words, { ...candidate, after }, foundBy));
    }
    return spans.sort((one, other) => one.start - other.start);
  }

  /** What shows an untitled name to be a judge's, if anything does. */
  judge(reading: Reading, candidate: Candidate): FoundBy | undefined {
    const { name, known, from, to } = candidate;
    const { words } = reading;
    if (isTitledAfter(reading, candidate)) return "title";
    if (isBare(name) || this.participants.includes(name)) return undefined;
    const [second, first] = [words[from - 2]?.key, words[from - 1]?.key];
    const isLabelled = PARTICIPANT_LABELS.has(first) && !words[from].gap.includes(".");
    const isLitigant = /^(?:filed by|as to|behalf of)$|against$/.test(`${second} ${first}`);
    // Courthouses are named for judges.
    const isPlace = /^(?:courthouse|federal|building|u|us|united)$/.test(words[to]?.key ?? "");
    if (isLabelled || isLitigant || (isPlace && words[to].gap === " ")) return undefined;
    if (known === KNOWN.inCourt && (name.given.length > 1 || this.isOwnJudge(name)))
      return "dictionary";
    const isPlain =
      known || words.slice(from, to).every(({ key }) => !key[1] || !this.dictionary.isCommon(key));
    const isStaff =
      STAFF.test(words[to]?.key ?? "") ||
      (first === "by" && words.slice(to, to + 8).some(({ key }) => key === "clerk"));
    return isPlain && !isStaff && this.tagger?.(words, candidate) ? "tagger" : undefined;
  }

  private isOwnJudge(name: PersonName): boolean {
    const { nicknames } = this.dictionary.roster;
    const isSpelledOut = (other: PersonName): boolean =>
      name.given[0].length > 1 || shareMiddleName(name, other);
    return [...this.ownJudges.values()].some(
      (own) => isSpelledOut(own) && compareNames(name, own, nicknames) >= FIT.nickname,
    );
  }

  private readonly noteJudge = ({ text }: Span): void => {
    const name = this.dictionary.nameOf(text);
    if (!isBare(name)) this.ownJudges.set(name.key, name);
  };
}
