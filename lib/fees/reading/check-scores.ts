import type { Place } from "@/lib/errors";
import type { Layout } from "./layout";
import type { ReadingAnswers } from "./options";
import type { Party } from "./parties";
import { whatAreZeros, whoAreTheRaters } from "./refusals";
import type { Ballots } from "./scores";

/** Ballots are often written to add to 100%. If the columns do instead, they may be the ballots. */
export function askAboutOrientation(
  layout: Layout,
  ballots: Ballots,
  place: Place,
  answers: ReadingAnswers,
): void {
  if (layout.form !== "matrix" || answers.ratersIn) return;
  if (layout.rowsAreLabelledRated) {
    throw whoAreTheRaters(
      "The heading over the rows' names says that they are rated",
      place,
      answers,
    );
  }
  const rowSums = [];
  const columnSums = new Map<Party, number>();
  for (const ballot of ballots.values()) {
    let sum = 0;
    for (const [rated, { score }] of ballot) {
      sum += score;
      columnSums.set(rated, (columnSums.get(rated) ?? 0) + score);
    }
    rowSums.push(sum);
  }
  for (const whole of [100, 1]) {
    const wholeColumns = shareAddingTo(whole, [...columnSums.values()]);
    if (wholeColumns >= 0.75 && wholeColumns > shareAddingTo(whole, rowSums)) {
      throw whoAreTheRaters("The columns add to 100% and the rows do not", place, answers);
    }
  }
}

/** Allows for scores that were rounded to whole points. */
function shareAddingTo(whole: number, allSums: number[]): number {
  const sums = allSums.filter((sum) => sum > 0);
  return sums.filter((sum) => Math.abs(sum / whole - 1) < 0.0201).length / sums.length;
}

/**
 * A file with no blanks may have had its blanks filled with zeros. Zeros for one firm alone, or
 * only for firms that everyone rates zero, are a verdict on them, and raise no such doubt.
 */
export function askAboutZeros(
  parties: Party[],
  ballots: Ballots,
  place: Place,
  answers: ReadingAnswers,
): void {
  if (answers.zeros) return;
  const firms = parties.filter(({ asRated }) => asRated);
  const zeros = [];
  const valued = new Set<Party>();
  for (const rater of parties.filter(({ asRater }) => asRater)) {
    for (const rated of firms) {
      if (rated === rater) continue;
      const given = ballots.get(rater)?.get(rated);
      if (!given) return;
      if (given.score === 0) zeros.push({ rated, entry: given.entry });
      else valued.add(rated);
    }
  }
  const scattered = zeros.filter(({ rated }) => valued.has(rated));
  if (new Set(scattered.map(({ rated }) => rated)).size < 2) return;
  const { row, column } = scattered[0].entry;
  throw whatAreZeros(zeros.length, { ...place, row, column }, answers);
}
