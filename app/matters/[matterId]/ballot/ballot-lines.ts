import { parseScore } from "@/lib/fees/reading/parse-score";
import type { DraftRating } from "@/lib/server/ballots/save-draft";

/** One picked firm, as typed. */
export interface BallotLine {
  ratedId: string;
  text: string;
  reason: string;
}

export function linesFrom(ratings: DraftRating[]): BallotLine[] {
  return ratings.map(({ ratedId, score, reason = "" }) => ({
    ratedId,
    text: String(score ?? ""),
    reason,
  }));
}

export function readLine({ text }: BallotLine): { score: number | null; fault?: string } {
  const parsed = parseScore(text, "point");
  if (parsed.kind === "invalid") return { score: null, fault: parsed.message };
  return { score: parsed.kind === "score" ? parsed.score : null };
}

export function ratingsFrom(lines: BallotLine[]): DraftRating[] {
  return lines.map((line) => ({
    ratedId: line.ratedId,
    score: readLine(line).score,
    reason: line.reason,
  }));
}

/** Whether two ballots say the same, in any order. */
export function saySame(first: DraftRating[], second: DraftRating[]): boolean {
  const gist = (ratings: DraftRating[]): string =>
    JSON.stringify(
      ratings.map(({ ratedId, score, reason = "" }) => [ratedId, score, reason.trim()]).sort(),
    );
  return gist(first) === gist(second);
}
