import type { SparseRow } from "@/lib/learning/sparse-rows";
import { fitOneAgainstOne, type Kernel, vote } from "@/lib/learning/support-vector-machine";
import { Random } from "@/lib/numerics/random";
import { mean } from "@/lib/numerics/vectors";
import { NgramFinder, widespreadNgrams } from "@/lib/text/ngrams";
import { termsAway } from "../bench";
import type { Corpus } from "../corpus";
import { StyleTokenizer } from "../style/style-tokens";
import { standardisedCosines } from "./cosines";

export interface PaperResult {
  /** On a held-out quarter of the cases. */
  accuracy: number;
  accuracyWithoutBench: number;
  /** For each questioned opinion. */
  authors: string[];
}

/** The paper's cut-off, and its factor for adding back a judge's own phrases. */
const FEWEST_CASES = 80;
const DISTINCTIVE = 1.4;
/** The paper sets no floor on those added back, and nearly every phrase used once would pass. */
const FEWEST_ADDED_BACK = 20;
const HELD_OUT_SHARE = 0.25;

function countNgrams(finder: NgramFinder, tokens: Int32Array): Map<number, number> {
  const counts = new Map<number, number>();
  finder.scan(tokens, (ngram) => counts.set(ngram, (counts.get(ngram) ?? 0) + 1));
  return counts;
}

/** Unigrams and bigrams. A mark is a token, so they include punctuation and each sentence's opener. */
function chooseNgrams(texts: Int32Array[], rowsOfJudge: number[][]): number[][] {
  const training = rowsOfJudge.flat().map((row) => texts[row]);
  const shrink = Math.min(1, training.length / 1000);
  const ngrams = widespreadNgrams(training, 2, Math.max(2, FEWEST_ADDED_BACK * shrink));
  const finder = new NgramFinder(ngrams, 0);
  const cases = new Int32Array(ngrams.length);
  const usage = rowsOfJudge.map((rows) => {
    const rates = new Float64Array(ngrams.length);
    for (const row of rows) {
      for (const [ngram, count] of countNgrams(finder, texts[row])) {
        cases[ngram]++;
        rates[ngram] += count / texts[row].length;
      }
    }
    return rates;
  });
  return ngrams.filter((_, ngram) => {
    const rates = usage.map((own) => own[ngram]);
    return cases[ngram] >= FEWEST_CASES * shrink || Math.max(...rates) > DISTINCTIVE * mean(rates);
  });
}

async function linearKernel(
  texts: Int32Array[],
  ngrams: number[][],
  stop: number,
): Promise<Kernel> {
  const finder = new NgramFinder(ngrams, 0);
  const counts = texts.map((tokens): SparseRow => {
    const own = countNgrams(finder, tokens);
    const sentenceLength = tokens.length / (1 + tokens.filter((token) => token === stop).length);
    const rates = [...own.values()].map((count) => (1000 * count) / tokens.length);
    return {
      columns: new Int32Array([...own.keys(), ngrams.length]),
      values: new Float32Array([...rates, sentenceLength]),
    };
  });
  const gram = await standardisedCosines(counts, ngrams.length + 1);
  return (row, other) => gram[row * texts.length + other];
}

/** Hazard, Strand-Brown and Chang's classifier. It gives a vote, and no probabilities. */
export async function runPaperMethod(
  { judges, opinions, cases }: Corpus,
  questioned: { text: string; bench: number[] }[],
  seed: number,
): Promise<PaperResult> {
  const tokenizer = new StyleTokenizer(judges.map(({ name }) => name));
  const texts = [...opinions, ...questioned].map(({ text }) => tokenizer.encode(text));
  const shuffled = new Random(seed).shuffle([...cases]);
  const heldOut = shuffled.splice(0, Math.ceil(HELD_OUT_SHARE * cases.length)).flat();
  const everyone = [...judges.keys()];
  const byJudge = (rows: number[]): number[][] =>
    everyone.map((judge) => rows.filter((row) => opinions[row].judge === judge));
  const training = byJudge(shuffled.flat());
  const stop = tokenizer.vocabulary.idOf(".");
  const kernel = await linearKernel(texts, chooseNgrams(texts, training), stop);

  const trial = fitOneAgainstOne(kernel, training);
  const accuracyAmong = (benchOf: (term?: number) => number[]): number =>
    mean(
      heldOut.map((row) =>
        Number(vote(trial, kernel, row, benchOf(opinions[row].term)) === opinions[row].judge),
      ),
    );
  const machines = fitOneAgainstOne(kernel, byJudge([...opinions.keys()]));
  return {
    accuracy: accuracyAmong((term) =>
      everyone.filter((judge) => term === undefined || termsAway(judges[judge], term) === 0),
    ),
    accuracyWithoutBench: accuracyAmong(() => everyone),
    authors: questioned.map(
      ({ bench }, index) => judges[vote(machines, kernel, opinions.length + index, bench)].name,
    ),
  };
}
