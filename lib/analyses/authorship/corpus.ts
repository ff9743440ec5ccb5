import { InputError } from "@/lib/errors";
import { groupBy } from "@/lib/multimap";
import { judgeKey } from "./bench";
import type { Judge, Opinion } from "./model";

const MOST_OPINIONS = 20_000;
const MOST_JUDGES = 100;
const FEWEST_EACH = 2;

export interface SignedOpinion extends Opinion {
  judge: number;
}

export interface Corpus {
  judges: Judge[];
  opinions: SignedOpinion[];
  /** The opinions of each case, which are held out together. */
  cases: number[][];
}

export function tenureOf(opinions: Opinion[]): Judge["tenure"] {
  const terms = opinions.flatMap(({ term }) => term ?? []);
  return terms.length > 0 ? [Math.min(...terms), Math.max(...terms)] : undefined;
}

/** Copies of an opinion begin and end alike, however they are spaced. */
function fingerprintOf({ text }: Opinion): string {
  const [head, tail] = [text.slice(0, 4000), text.slice(-2000)].map((part) =>
    part.replace(/\s+/g, ""),
  );
  return head.slice(0, 2000) + tail.slice(-1000);
}

/** Keeps the opinions with one author, once each: a copy would flatter the measured accuracy. */
export function assembleCorpus(all: Opinion[]): Corpus {
  const signed = all.filter(({ authors, text }) => authors.length === 1 && text.trim() !== "");
  const distinct = [...groupBy(signed, fingerprintOf).values()].map(([first]) => first);
  const byJudge = [...groupBy(distinct, ({ authors }) => judgeKey(authors[0])).values()]
    .filter(({ length }) => length >= FEWEST_EACH)
    .sort(([a], [b]) => (a.authors[0] < b.authors[0] ? -1 : 1));
  const opinions = byJudge.flatMap((own, judge) => own.map((opinion) => ({ ...opinion, judge })));
  if (byJudge.length < 2) {
    throw new InputError(
      "too-few-authors",
      `At least two judges must have ${FEWEST_EACH} signed opinions each. A table names the writer in its "author" column.`,
    );
  }
  if (opinions.length > MOST_OPINIONS || byJudge.length > MOST_JUDGES) {
    throw new InputError(
      "too-many-opinions",
      `There are ${opinions.length} signed opinions by ${byJudge.length} judges, and the limits are ${MOST_OPINIONS} and ${MOST_JUDGES}. Keep the terms nearest the questioned opinion.`,
    );
  }
  const cases = [...groupBy(opinions.keys(), (row) => opinions[row].caseId ?? row).values()];
  if (cases.length < 2) {
    throw new InputError(
      "too-few-cases",
      "The signed opinions all come from one case, so none can be held out to test the model.",
    );
  }
  return {
    judges: byJudge.map((own) => ({
      name: own[0].authors[0],
      opinionCount: own.length,
      tenure: tenureOf(own),
    })),
    opinions,
    cases,
  };
}
