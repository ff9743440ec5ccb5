import { MAX_SCORE, MIN_POSITIVE_SCORE } from "@/lib/limits";
import { type DecimalMark, isUnknown, numberReadings, settleNumber } from "@/lib/tables/numbers";
import { type Cell, quoted } from "@/lib/tables/sheet";

export type ParsedScore =
  | { kind: "score"; score: number; isPercent: boolean }
  | { kind: "blank" }
  | { kind: "invalid"; code: string; message: string };

const DOES_NOT_KNOW = /^(?:(?:i )?(?:don['’]?t|do not) know|unknown|not sure|no opinion|dk)$/i;

export function isBlankScore(cell: Cell | undefined): boolean {
  return isUnknown(cell) || (typeof cell === "string" && DOES_NOT_KNOW.test(cell));
}

/** One cell of the grid or of a file. "25%" is 25: only a ballot's ratios count. */
export function parseScore(typed: Cell, decimalMark?: DecimalMark): ParsedScore {
  const cell = typeof typed === "string" ? typed.trim() : typed;
  if (isBlankScore(cell)) return { kind: "blank" };
  const readings = numberReadings(cell);
  const score = settleNumber(readings, decimalMark);
  const invalid = (code: string, cause: string): ParsedScore => ({
    kind: "invalid",
    code,
    message: `${quoted(cell)} ${cause}`,
  });
  if (score === undefined) {
    const [small, large] = [readings.point, readings.comma].sort((a, b) => a - b);
    return invalid(
      "which-decimal-mark",
      `could be ${small} or ${large}. Type ${small}0 or ${large}.`,
    );
  }
  if (Number.isNaN(score)) {
    return invalid("not-a-score", "is not a number. Give a score, or leave it blank if not known.");
  }
  if (score < 0) return invalid("negative-score", "is negative. A score must be zero or more.");
  if (score > MAX_SCORE || (score > 0 && score < MIN_POSITIVE_SCORE)) {
    return invalid("score-out-of-range", `is too ${score > 1 ? "large" : "small"} to be a score.`);
  }
  return { kind: "score", score: Math.abs(score), isPercent: readings.isPercent };
}
