import { InputError } from "@/lib/errors";
import { foldWord } from "@/lib/text/tokenize";
import type { Judge } from "./model";

/** A judge may have sat in a term next to those of the signed opinions that happen to be at hand. */
const TERMS_OF_DOUBT = 1;
const LEAST_CHANCE_OF_SITTING = 0.01;

/** "O'Connor" and "O’CONNOR" are one judge. */
export function judgeKey(name: string): string {
  return foldWord(name)
    .replace(/[\s.]+/g, " ")
    .trim();
}

export function termsAway({ tenure }: Judge, term: number): number {
  return tenure ? Math.max(0, tenure[0] - term, term - tenure[1]) : 0;
}

/** The chance that, had the judge sat until this term, the signed opinions would all stop short of it. */
export function chanceOfSitting(judge: Judge, term: number): number {
  const span = judge.tenure ? judge.tenure[1] - judge.tenure[0] + 1 : 1;
  const share = span / (span + termsAway(judge, term));
  return Math.exp((judge.opinionCount - 1) * Math.log(share));
}

/** Those who may have sat in the term. For a term that the corpus lacks, those of the nearest that it has. */
export function benchOfTerm(judges: Judge[], term: number): { bench: number[]; term: number } {
  const tenures = judges.flatMap(({ tenure }) => (tenure ? [tenure] : []));
  const [nearest = term] = tenures
    .map(([first, last]) => Math.min(Math.max(term, first), last))
    .sort((a, b) => Math.abs(a - term) - Math.abs(b - term));
  const bench = [...judges.keys()].filter(
    (judge) =>
      termsAway(judges[judge], nearest) <= TERMS_OF_DOUBT ||
      chanceOfSitting(judges[judge], nearest) > LEAST_CHANCE_OF_SITTING,
  );
  return { bench, term: nearest };
}

export function namedBench(judges: Judge[], names: string[]): number[] {
  const keys = judges.map(({ name }) => judgeKey(name));
  const bench = names.map((name) => {
    const judge = keys.indexOf(judgeKey(name));
    if (judge >= 0) return judge;
    const known = judges.map((each) => each.name).join(", ");
    throw new InputError("unknown-judge", `No opinion is signed by "${name}". Known: ${known}.`);
  });
  return [...new Set(bench)];
}
