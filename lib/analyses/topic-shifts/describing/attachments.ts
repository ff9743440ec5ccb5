import { sum } from "@/lib/numerics/vectors";
import type { Attachment } from "../../findings";
import {
  type CorpusIndex,
  INDEX_FILE,
  ON_TOPIC_SHARE,
  textsFile,
  topicFile,
  type Uses,
  usesFile,
  WORDS_IN_A_FILE,
} from "../page-data";
import type { OpinionRow } from "../reading/opinion-rows";
import { rounded, type Study } from "./study";
import { topicDetails } from "./topic-details";

/** About 100 kB of text, which is what the page fetches to show one passage. */
const COUNTED_WORDS_IN_A_FILE = 8000;

/** The page finds passages by itself, in a copy of the texts. `rows` is the corpus, read again. */
export async function* pageFiles(
  study: Study,
  rows: AsyncIterable<OpinionRow | undefined>,
): AsyncGenerator<Attachment> {
  const index = corpusIndex(study);
  yield { name: INDEX_FILE, value: index };
  for (const [topic, value] of topicDetails(study).entries())
    yield { name: topicFile(topic), value };
  yield* useFiles(study);

  let texts: string[] = [];
  let opinion = 0;
  let position = 0;
  for await (const row of rows) {
    if (study.corpus.opinions[opinion]?.position !== position++ || !row) continue;
    const isLast = opinion + 1 === index.opinions.length;
    if (texts.push(row.text) === index.textsInAFile || isLast) {
      yield { name: textsFile(opinion, index.textsInAFile), value: texts };
      texts = [];
    }
    opinion++;
  }
}

function corpusIndex({ corpus: { words, opinions, data }, shares }: Study): CorpusIndex {
  const { starts, values } = data.counts;
  return {
    words,
    textsInAFile: Math.ceil((COUNTED_WORDS_IN_A_FILE * opinions.length) / sum(values)),
    opinions: opinions.map(({ id, title, year }, opinion) => ({
      title: title ?? `Opinion ${id}`,
      year,
      cell: data.cells[opinion],
      length: sum(values, starts[opinion], starts[opinion + 1]),
      topics: shares[opinion].flatMap((share, topic): [number, number][] =>
        share >= ON_TOPIC_SHARE ? [[topic, rounded(share)]] : [],
      ),
    })),
  };
}

function* useFiles({ corpus }: Study): Generator<Attachment> {
  const { starts, columns, values, width } = corpus.data.counts;
  // Each row lists its words in order, so one cursor a row passes over the corpus once.
  const cursors = starts.slice(0, -1);
  for (let first = 0; first < width; first += WORDS_IN_A_FILE) {
    const uses: Uses = Array.from({ length: WORDS_IN_A_FILE }, () => []);
    cursors.forEach((from, opinion) => {
      let at = from;
      for (; at < starts[opinion + 1] && columns[at] < first + WORDS_IN_A_FILE; at++) {
        uses[columns[at] - first].push(opinion, values[at]);
      }
      cursors[opinion] = at;
    });
    yield { name: usesFile(first), value: uses };
  }
}
