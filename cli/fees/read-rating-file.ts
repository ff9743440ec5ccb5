import { type Command, InvalidArgumentError } from "commander";
import { InputError, isInputError } from "@/lib/errors";
import { assessCoverage } from "@/lib/fees/coverage";
import type { Notice, RaterWeight, RatingSet } from "@/lib/fees/ratings";
import type { ReadingAnswers } from "@/lib/fees/reading/options";
import { readRatings } from "@/lib/fees/reading/read-ratings";
import { sourceFromPath } from "@/lib/tables/file-source";
import { addReadingOptions, readingOptionsFrom } from "../reading-options";

export interface RatingFileFlags extends ReadingAnswers {
  weight?: RaterWeight[];
  selfRatings?: boolean;
}

export interface RatingFile {
  input: RatingSet & { weights: RaterWeight[]; selfRatings: boolean };
  notices: Notice[];
}

/** The files argument, and every option that says how their ratings are read and counted. */
export function addRatingFileOptions(command: Command): Command {
  command
    .argument("<file...>", "ratings, as a matrix with raters in rows or as rater,rated,score")
    .option("--weight <rater=w>", "count a rater as w ballots (repeatable)", addWeight)
    .option("--self-ratings", "count the scores that firms give themselves");
  return addReadingOptions(command);
}

/** Reads the file and hands it to `use`. A refusal from either step names the file. */
export async function withRatingFile<Result>(
  file: string,
  flags: RatingFileFlags,
  use: (ratingFile: RatingFile) => Promise<Result>,
): Promise<Result> {
  const ratingFile = await readRatingFile(file, flags).catch(async (error: unknown) => {
    throw isInputError(error) ? await withGapsBehind(error, file, flags) : error;
  });
  return use(ratingFile).catch((error: unknown) => {
    if (!isInputError(error) || error.place) throw error;
    throw new InputError(error.code, error.message, { place: { file } });
  });
}

async function readRatingFile(file: string, flags: RatingFileFlags): Promise<RatingFile> {
  const { ratingSet, notices } = await readRatings(sourceFromPath(file), readingOptionsFrom(flags));
  const { weight: weights = [], selfRatings = false } = flags;
  return { input: { ...ratingSet, weights, selfRatings }, notices };
}

/** Where `--outside-raters` would only lead to a second refusal, gives both at once. */
async function withGapsBehind(
  error: InputError,
  file: string,
  flags: RatingFileFlags,
): Promise<InputError> {
  if (!error.choices?.some(({ flag }) => flag === "--outside-raters")) return error;
  const answered = await readRatingFile(file, { ...flags, outsideRaters: true }).catch(() => null);
  if (!answered) return error;
  const gaps = assessCoverage(answered.input, answered.input.selfRatings)
    .sentences.filter(({ severity }) => severity === "blocking")
    .map(({ text }) => text);
  if (gaps.length === 0) return error;
  const cause = `${error.message} Even as neutrals they would leave a gap. ${gaps.join(" ")}`;
  return new InputError(error.code, cause, { choices: error.choices });
}

function addWeight(value: string, earlier: RaterWeight[] = []): RaterWeight[] {
  const [, rater, weight] = /^(.+)=\s*(\d*\.?\d+)\s*$/.exec(value) ?? [];
  if (!rater) throw new InvalidArgumentError('Write it like "Special Master=3".');
  return [...earlier, { rater, weight: Number(weight) }];
}
