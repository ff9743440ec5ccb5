import { type Cell, cellText } from "./sheet";

/** How far down a header may stand, below titles and notes. */
export const HEADER_SEARCH_ROWS = 50;

const TOTAL_WORD = /^(?:(?:sub|grand|row|col)?(?:totals?|sums?)|average|avg|mean|median)$/;
const FILLER_WORD =
  /^(?:grand|row|col|column|sub|check|of|all|the|per|out|firms?|ballot|raters?|points?|pts|scores?|ratings?|shares?|percent|received|given|allocated|awarded|hours|\d+)$/;

/** A heading's words in lower case: "Rated_Firm:" and "rated firm" are the same. */
export function headingWords(cell: Cell | undefined): string {
  const text = cellText(cell).normalize("NFKC").toLowerCase();
  return text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
}

/** Also blind to the breaks between words, as in "caseId" and "Case ID". */
export function headingKey(cell: Cell | undefined): string {
  return headingWords(cell).replaceAll(" ", "") || cellText(cell);
}

/** "Total", "Sum of points" or "Total (must be 100)", but not "Total Justice LLP". */
export function isTotalLabel(cell: Cell | undefined): boolean {
  if (typeof cell !== "string" || cell.length > 100) return false;
  const words = headingWords(cell.replace(/\(.*\)/, "")).split(" ");
  const telling = words.filter((word) => !FILLER_WORD.test(word));
  return telling.length > 0 && telling.every((word) => TOTAL_WORD.test(word));
}

const SUBTOTAL = /^(?:sub)?total(?: for|:)? (.+)$|^(.+?)[ :–-]+(?:sub)?total$/i;

/** Whose total it is, in "Baker PC Total" or "Subtotal for Baker PC". */
export function subtotalOf(cell: Cell): string | undefined {
  const [, after, before] = SUBTOTAL.exec(String(cell).slice(0, 300)) ?? [];
  return after ?? before;
}
