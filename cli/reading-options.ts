import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReadingAnswers } from "@/lib/fees/reading/options";
import { MAX_COLUMNS } from "@/lib/limits";
import { wholeNumber } from "./whole-number";

type Spellings = NonNullable<ReadingAnswers["same"]>;

/** The options that settle an ambiguous table of any kind. */
export function addTableOptions(command: Command): Command {
  return command
    .option("--sheet <name>", "the sheet of a workbook to read")
    .addOption(
      new Option("--decimal <mark>", "what comes before the decimals").choices(["point", "comma"]),
    );
}

/** The options that settle an ambiguous file of ratings. Each is named as the reader names it. */
export function addReadingOptions(command: Command): Command {
  return addTableOptions(command)
    .option("--outside-raters", "raters whom nobody rates are neutrals, with no claim on the fund")
    .addOption(
      new Option("--zeros <meaning>", "what a score of zero means").choices(["unknown", "nothing"]),
    )
    .addOption(
      new Option("--raters-in <side>", "where a matrix has its raters").choices([
        "rows",
        "columns",
      ]),
    )
    .addOption(
      new Option("--repeats <which>", "which of two scores for one pair stands").choices([
        "first",
        "last",
      ]),
    )
    .option(
      "--rater-column <n>",
      "the column of raters, where no heading names it",
      wholeNumber(1, MAX_COLUMNS),
    )
    .option(
      "--same <name=firm>",
      "read a name as another spelling of a firm's (repeatable)",
      addSpelling,
    )
    .option("--different <name>", "a name only looks like another (repeatable)", addName);
}

export function readingOptionsFrom(flags: ReadingAnswers): ReadingAnswers {
  const { outsideRaters, zeros, ratersIn, raterColumn, sheet, decimal, repeats, same, different } =
    flags;
  return { outsideRaters, zeros, ratersIn, raterColumn, sheet, decimal, repeats, same, different };
}

function addSpelling(value: string, earlier: Spellings = []): Spellings {
  const [, name, firm] = /^(.+?)=(.+)$/.exec(value) ?? [];
  if (!name) throw new InvalidArgumentError("Write it as NAME=FIRM.");
  return [...earlier, { name, firm }];
}

function addName(name: string, earlier: string[] = []): string[] {
  return [...earlier, name];
}
