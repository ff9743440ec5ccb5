import { type Cell, cellText } from "./sheet";

/** How far down a header may stand, below titles and notes. */
export const HEADER_SEARCH_ROWS = 50;

const TOTAL =
  /^(?:(?:grand|row|column|sub) ?)?(?:totals?|sum|average|avg|mean)(?: (?:points|scores?|received|given|hours))*$/;

/** A heading's words in lower case: "Rated_Firm:" and "rated firm" are the same. */
export function headingWords(cell: Cell | undefined): string {
  const text = cellText(cell).normalize("NFKC").toLowerCase();
  return text.replace(/[^\p{L}\p{M}\p{N}]+/gu, " ").trim();
}

/** Also blind to the breaks between words, as in "caseId" and "Case ID". */
export function headingKey(cell: Cell | undefined): string {
  return headingWords(cell).replaceAll(" ", "") || cellText(cell);
}

export function isTotalLabel(cell: Cell | undefined): boolean {
  return TOTAL.test(headingWords(cell));
}
