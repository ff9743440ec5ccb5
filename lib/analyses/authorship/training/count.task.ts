import { type SparseRows, packRows } from "@/lib/learning/sparse-rows";
import type { Task } from "@/lib/numerics/computation";
import { Random } from "@/lib/numerics/random";
import type { Model } from "../model";
import { FeatureCounter } from "../style/style-features";
import { StyleTokenizer } from "../style/style-tokens";

interface Batch {
  judges: string[];
  features: Model["features"];
  texts: string[];
  excerptsEach: number;
}

/** For each opinion, a row for the whole and then one for each excerpt. */
export interface Counted {
  rows: SparseRows;
  tokenCounts: number[];
}

const EXCERPT_TOKENS = { fewest: 100, most: 2500 };
/** An opening states the facts and shows less of the writer, and is what people often paste. */
const OPENING_SHARE = 0.5;

function excerptOf(tokens: Int32Array, random: Random): Int32Array {
  const { fewest, most } = EXCERPT_TOKENS;
  const wanted = fewest * Math.exp(random.uniform() * Math.log(most / fewest));
  const length = Math.min(Math.round(wanted), tokens.length);
  const start = random.uniform() < OPENING_SHARE ? 0 : random.below(tokens.length - length + 1);
  return tokens.subarray(start, start + length);
}

const countOpinions: Task<Batch, Counted> = {
  path: "analyses/authorship/training/count",
  run({ judges, features, texts, excerptsEach }) {
    const tokenizer = new StyleTokenizer(judges);
    const counter = new FeatureCounter(features, tokenizer.vocabulary);
    const rows = [];
    const tokenCounts = [];
    for (const [index, text] of texts.entries()) {
      const tokens = tokenizer.encode(text);
      const random = new Random(text.length, index);
      const excerpts = Array.from({ length: excerptsEach }, () => excerptOf(tokens, random));
      for (const part of [tokens, ...excerpts]) {
        rows.push(counter.count(part));
        tokenCounts.push(part.length);
      }
    }
    return { rows: packRows(rows, counter.width), tokenCounts };
  },
};

export default countOpinions;
