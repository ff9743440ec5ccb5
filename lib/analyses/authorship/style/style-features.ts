import type { SparseRow } from "@/lib/learning/sparse-rows";
import { NgramFinder, widespreadNgrams } from "@/lib/text/ngrams";
import type { Vocabulary } from "@/lib/text/vocabulary";
import type { Corpus } from "../corpus";
import type { Model } from "../model";
import { StyleTokenizer } from "./style-tokens";

/**
 * What a model counts. An n-gram is its tokens with spaces between. In a pattern, all but the
 * function words (the commonest tokens) are reduced to their shapes.
 */
type FeatureList = Model["features"];

const FUNCTION_WORDS = 150;
const PHRASES = { longest: 3, most: 30_000 };
const PATTERNS = { longest: 3, most: 3000 };
/** The commonest n-grams of this many opinions are nearly those of all. */
const SAMPLE_SIZE = 500;

function shapeOf(word: string): string {
  if (word.startsWith("‹")) return word;
  if (/^\p{Lu}/u.test(word)) return "‹Word›";
  return `‹word${/(?:ly|ing|ed|ion|s)$/.exec(word)?.[0] ?? ""}›`;
}

function patternMaker(
  vocabulary: Vocabulary,
  functionWords: string[],
): (tokens: Int32Array) => Int32Array {
  const kept = new Set(functionWords);
  const shapes: number[] = [];
  return (tokens) => {
    while (shapes.length < vocabulary.words.length) {
      const word = vocabulary.words[shapes.length];
      shapes.push(kept.has(word) ? shapes.length : vocabulary.idOf(shapeOf(word)));
    }
    const pattern = new Int32Array(tokens.length);
    for (let at = 0; at < tokens.length; at++) pattern[at] = shapes[tokens[at]];
    return pattern;
  };
}

export function chooseFeatures({ judges, opinions }: Corpus): FeatureList {
  const tokenizer = new StyleTokenizer(judges.map(({ name }) => name));
  const { vocabulary } = tokenizer;
  const step = Math.ceil(opinions.length / SAMPLE_SIZE);
  const sample = opinions
    .filter((_, index) => index % step === 0)
    .map(({ text }) => tokenizer.encode(text));
  const fewest = Math.max(2, Math.round(sample.length / 50));
  const spell = (ids: number[]): string => ids.map((id) => vocabulary.words[id]).join(" ");

  const uses = new Int32Array(vocabulary.words.length);
  for (const tokens of sample) for (let at = 0; at < tokens.length; at++) uses[tokens[at]]++;
  const functionWords = [...uses.keys()]
    .sort((a, b) => uses[b] - uses[a])
    .slice(0, FUNCTION_WORDS)
    .map((id) => vocabulary.words[id]);
  const shapes = sample.map(patternMaker(vocabulary, functionWords));
  return {
    functionWords,
    phrases: widespreadNgrams(sample, PHRASES.longest, fewest).slice(0, PHRASES.most).map(spell),
    patterns: widespreadNgrams(shapes, PATTERNS.longest, fewest)
      .map(spell)
      .filter((pattern) => /‹word/i.test(pattern))
      .slice(0, PATTERNS.most),
  };
}

/** The phrases are the first columns, and the patterns follow. */
export class FeatureCounter {
  readonly width: number;
  readonly phrases: NgramFinder;
  private readonly patterns: NgramFinder;
  private readonly toPattern: (tokens: Int32Array) => Int32Array;
  private readonly tally: Int32Array;
  private readonly used: Int32Array;

  constructor({ functionWords, phrases, patterns }: FeatureList, vocabulary: Vocabulary) {
    const toIds = (ngram: string): number[] => ngram.split(" ").map((w) => vocabulary.idOf(w));
    this.width = phrases.length + patterns.length;
    this.phrases = new NgramFinder(phrases.map(toIds), 0);
    this.patterns = new NgramFinder(patterns.map(toIds), phrases.length);
    this.toPattern = patternMaker(vocabulary, functionWords);
    this.tally = new Int32Array(this.width);
    this.used = new Int32Array(this.width + 1);
  }

  count(tokens: Int32Array): SparseRow {
    const { tally, used } = this;
    this.phrases.count(tokens, tally);
    this.patterns.count(this.toPattern(tokens), tally);
    let usedCount = 0;
    for (let column = 0; column < tally.length; column++) {
      // Without a branch, which would be mispredicted: the sign bit of the negated count.
      used[usedCount] = column;
      usedCount += (0 - tally[column]) >>> 31;
    }
    const values = new Float32Array(usedCount);
    for (let at = 0; at < usedCount; at++) values[at] = tally[used[at]];
    tally.fill(0);
    return { columns: used.slice(0, usedCount), values };
  }
}
