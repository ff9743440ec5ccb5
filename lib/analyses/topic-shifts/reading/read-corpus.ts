import { InputError } from "@/lib/errors";
import { selectRows, type SparseRows } from "@/lib/learning/sparse-rows";
import type { LabelledCounts } from "@/lib/learning/topics/model";
import type { ParallelMap } from "@/lib/numerics/computation";
import type { DataFile, OptionsOf } from "../../analysis";
import type definition from "../definition";
import {
  FEWEST_OPINIONS,
  MOST_CATEGORIES,
  MOST_INTERACTIONS,
  MOST_OPINIONS,
  MOST_REGIONS,
} from "../limits";
import { makePeriods, type Period, periodOf } from "../periods";
import { chooseWords, type Words } from "./choose-words";
import { countTexts } from "./count-texts";
import { judgeSurname, Labels, sortLabels } from "./labels";
import { type OpinionRow, opinionRows, rowsToPlace } from "./opinion-rows";
import type { TermTable } from "./term-table";
import { termKey } from "./terms";

type Options = OptionsOf<typeof definition>;

const FEWEST_WORDS = 10;

/** `judge` is a surname. */
export interface Opinion extends Omit<OpinionRow, "text"> {
  /** Its place among the rows of the file. */
  position: number;
}

export interface Corpus extends Words {
  opinions: Opinion[];
  regions: string[];
  periods: Period[];
  data: LabelledCounts;
  /** Rows with no counted word, region or year. */
  leftOut: number;
}

function checkCount(count: number, file: DataFile): void {
  if (count <= MOST_OPINIONS) return;
  const cause = `There are more than ${MOST_OPINIONS.toLocaleString("en-US")} opinions. Give a sample.`;
  throw new InputError("too-many-rows", cause, { place: { file: file.name } });
}

export async function readCorpus(
  file: DataFile,
  options: Options,
  map: ParallelMap,
): Promise<Corpus> {
  const { opinions: given, table, rowCount } = await countOpinions(file, options, map);
  const place = { file: file.name };
  const checkEnough = ({ length }: Opinion[]): void => {
    if (length >= FEWEST_OPINIONS) return;
    const cause = `At least ${FEWEST_OPINIONS} opinions need a text, a region and a year, and there are ${length}.`;
    throw new InputError("too-few-opinions", cause, { place });
  };
  checkEnough(given);
  const chosen = chooseWords(table, {
    size: options.vocabulary,
    leftOut: {
      plain: false,
      place: options.leaveOutPlaces,
      name: options.leaveOutNames,
      citation: options.leaveOutCitations,
    },
    places: new Set(given.map(({ region }) => termKey(region))),
    names: new Set(given.flatMap(({ judge }) => judge ?? [])),
  });
  if (chosen.words.length < FEWEST_WORDS) {
    const cause = `The opinions share only ${chosen.words.length} words. Check that "${options.text ?? "text"}" is the column with their text, and that it has spaces between words.`;
    throw new InputError("too-few-words", cause, { place });
  }

  const counts = table.count(chosen.words);
  const kept = [...given.keys()].filter((row) => counts.starts[row + 1] > counts.starts[row]);
  const opinions = kept.map((row) => given[row]);
  checkEnough(opinions);
  const regions = sortLabels(opinions.map(({ region }) => region));
  const periods = makePeriods(
    opinions.map(({ year }) => year),
    options.breaks,
  );
  if (regions.length * periods.length * options.topics * chosen.words.length > MOST_INTERACTIONS) {
    const cause = `Regions, periods, topics and words multiply to more than ${MOST_INTERACTIONS.toLocaleString("en-US")}. Use fewer of one of them.`;
    throw new InputError("model-too-large", cause);
  }
  const cells = Int32Array.from(
    opinions,
    ({ region, year }) => regions.indexOf(region) * periods.length + periodOf(periods, year),
  );
  const data = {
    counts: selectRows(counts, kept),
    cells,
    regionCount: regions.length,
    periodCount: periods.length,
  };
  return { ...chosen, opinions, regions, periods, data, leftOut: rowCount - opinions.length };
}

async function countOpinions(
  file: DataFile,
  options: Options,
  map: ParallelMap,
): Promise<{ opinions: Opinion[]; table: TermTable; rowCount: number }> {
  const regions = new Labels(options.region, MOST_REGIONS);
  const categories = new Labels(options.category ?? "", MOST_CATEGORIES);
  const opinions: Opinion[] = [];
  let rowCount = 0;
  async function* texts(): AsyncGenerator<string> {
    for await (const row of opinionRows(file, options)) {
      const position = rowCount++;
      if (!row) continue;
      const { text, ...rest } = row;
      // A copy, since a cut of a string keeps the whole piece of the file that it came from.
      const { region, category, judge, ...own } = structuredClone(rest);
      opinions.push({
        ...own,
        position,
        region: regions.add(region),
        category: category && categories.add(category),
        judge: judge && judgeSurname(judge),
      });
      checkCount(opinions.length, file);
      yield text;
    }
  }
  const table = await countTexts(texts(), map);
  return { opinions, table, rowCount };
}

export async function readOpinionsToPlace(
  file: DataFile,
  options: Options,
  words: string[],
  map: ParallelMap,
): Promise<{ ids: string[]; counts: SparseRows }> {
  const ids: string[] = [];
  async function* texts(): AsyncGenerator<string> {
    for await (const { id, text } of rowsToPlace(file, options.text)) {
      checkCount(ids.push(structuredClone(id)), file);
      yield text;
    }
  }
  return { ids, counts: (await countTexts(texts(), map)).count(words) };
}
