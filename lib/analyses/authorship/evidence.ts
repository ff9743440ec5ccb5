import type { Attributor } from "./attributor";
import type { Setting } from "./candidates";
import { damp } from "./style/expected-counts";

export type Span = [start: number, end: number];

export interface TellingPhrase {
  /** As it first stands in the text. */
  text: string;
  spans: Span[];
}

export interface Passage {
  span: Span;
  author: string;
  probability: number;
}

const PHRASES_SHOWN = 15;
const PASSAGE_TOKENS = 1200;

/** The phrases that most raise this judge's score above the average of the rivals'. */
export function tellingPhrases(
  { model, tokenizer, counter, scorer }: Attributor,
  text: string,
  author: string,
  rivals: string[],
): TellingPhrase[] {
  const spans: Span[] = [];
  const uses = new Map<number, Span[]>();
  const tokens = tokenizer.encode(text, spans);
  const { centre } = scorer.averageAt(tokens.length);
  counter.phrases.scan(tokens, (column, start, length) => {
    const span: Span = [spans[start][0], spans[start + length - 1][1]];
    if (!uses.get(column)?.push(span)) uses.set(column, [span]);
  });
  const [own, ...others] = [author, ...rivals].map(
    (name) => model.outputs[model.judges.findIndex((judge) => judge.name === name)].weights,
  );
  const pulls = [...uses].map(([column, found]) => {
    const rival = others.reduce((sum, weights) => sum + weights[column] / others.length, 0);
    const excess = damp(found.length) * model.scales[column] - centre[column];
    const isWorded = /^[^‹"]*\p{L}[^‹"]*$/u.test(model.features.phrases[column]);
    return { found, pull: isWorded && excess > 0 ? excess * (own[column] - rival) : 0 };
  });
  const phrases: TellingPhrase[] = [];
  for (const { found, pull } of pulls.sort((a, b) => b.pull - a.pull)) {
    if (pull <= 0 || phrases.length === PHRASES_SHOWN) break;
    // "Thus", "Thus," and ". Thus" are one habit, shown once.
    const [[start, end]] = found;
    const overlaps = ([from, to]: Span): boolean => from < end && start < to;
    if (phrases.some((shown) => shown.spans.some(overlaps))) continue;
    phrases.push({ text: text.slice(start, end).replace(/\s+/g, " "), spans: found });
  }
  return phrases;
}

/** The text in even parts, each with its likeliest author. */
export function attributePassages(
  attributor: Attributor,
  text: string,
  setting: Setting,
): Passage[] {
  const spans: Span[] = [];
  const tokens = attributor.tokenizer.encode(text, spans);
  const count = Math.round(tokens.length / PASSAGE_TOKENS);
  const edge = (part: number): number => Math.floor((part * tokens.length) / count);
  return Array.from({ length: count }, (_, part) => {
    const [from, to] = [edge(part), edge(part + 1)];
    const reading = attributor.read(tokens.subarray(from, to));
    const [{ judge, probability }] = attributor.rank(reading, setting);
    const span: Span = [part === 0 ? 0 : spans[from][0], spans[to]?.[0] ?? text.length];
    return { span, author: attributor.model.judges[judge].name, probability };
  });
}
