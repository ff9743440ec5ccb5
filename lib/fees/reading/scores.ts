import { InputError } from "@/lib/errors";
import { plural } from "@/lib/plural";
import { inferDecimalMark } from "@/lib/tables/numbers";
import { whichDecimalMark } from "@/lib/tables/questions";
import { type Cell, quoted } from "@/lib/tables/sheet";
import type { WholeSheet } from "@/lib/tables/whole-sheets";
import type { Notice } from "../ratings";
import { type Entry, type Layout } from "./layout";
import type { ReadingAnswers } from "./options";
import { type ParsedScore, parseScore } from "./parse-score";
import type { Parties, Party } from "./parties";
import { repeatChoices } from "./refusals";

export interface Score {
  score: number;
  isPercent: boolean;
  entry: Entry;
}

/** By rater, then by the firm rated. */
export type Ballots = Map<Party, Map<Party, Score>>;

/** What people put where a firm meets itself. */
const CROSSED_OUT = /^(?:x+|×|\*|\/|\\|self)$/i;

export function readScores(
  layout: Layout,
  parties: Parties,
  { place, format }: WholeSheet,
  answers: ReadingAnswers,
): { ballots: Ballots; description: string[]; notices: Notice[] } {
  const cells = new Set<Cell>();
  for (const { cell } of layout.entries) cells.add(cell);
  const mark = answers.decimal ?? inferDecimalMark(cells, format);
  const parsedCells = new Map<Cell, ParsedScore>();
  for (const cell of cells) parsedCells.set(cell, parseScore(cell, mark));

  const ballots: Ballots = new Map();
  let repeatCount = 0;
  for (const entry of layout.entries) {
    const parsed = parsedCells.get(entry.cell);
    const [rater, rated] = [parties.of.get(entry.rater), parties.of.get(entry.rated)];
    if (!parsed || !rater || !rated || parsed.kind === "blank") continue;
    if (
      rater === rated &&
      (parsed.kind === "score" ? parsed.score === 0 : CROSSED_OUT.test(String(entry.cell)))
    )
      continue;
    if (parsed.kind === "invalid") {
      const where = { ...place, row: entry.row, column: entry.column };
      if (parsed.code === "which-decimal-mark") throw whichDecimalMark(entry.cell, where, answers);
      throw new InputError(parsed.code, parsed.message, { place: where });
    }

    let ballot = ballots.get(rater);
    if (!ballot) ballots.set(rater, (ballot = new Map()));
    const earlier = ballot.get(rated);
    if (earlier) repeatCount++;
    if (earlier && earlier.score !== parsed.score && !answers.repeats) {
      const cause = `${quoted(rater.name)} gives ${quoted(rated.name)} two scores: ${earlier.entry.cell} in row ${earlier.entry.row}, and ${entry.cell} here. Which one stands?`;
      throw new InputError("two-scores", cause, {
        place: { ...place, row: entry.row, column: entry.column },
        choices: repeatChoices("score", answers),
      });
    }
    if (!earlier || answers.repeats === "last") {
      ballot.set(rated, { score: parsed.score, isPercent: parsed.isPercent, entry });
    }
  }

  for (const ballot of ballots.values()) {
    const fraction = fractionAmongPercents([...ballot.values()]);
    if (!fraction) continue;
    const cause = `${quoted(fraction.cell)} stands among percentages, and could be a fraction or a percentage. Write it with a % sign.`;
    throw new InputError("mixed-percentages", cause, {
      place: { ...place, row: fraction.row, column: fraction.column },
    });
  }
  const message = `${plural(repeatCount, "repeated score")} for the same rater and firm ${repeatCount === 1 ? "was" : "were"} left out.`;
  return {
    ballots,
    description: mark === "comma" ? ["Decimals follow a comma: 12,5 is twelve and a half."] : [],
    notices: repeatCount > 0 ? [{ code: "repeated-scores", message }] : [],
  };
}

function fractionAmongPercents(scores: Score[]): Entry | undefined {
  if (!scores.some(({ isPercent, score }) => isPercent && score > 0)) return undefined;
  return scores.find(({ isPercent, score }) => !isPercent && score > 0 && score < 1)?.entry;
}
