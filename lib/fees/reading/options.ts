import type { TableAnswers } from "@/lib/tables/questions";

/** What the user has said about an ambiguous file. */
export interface ReadingAnswers extends Omit<TableAnswers, "dates"> {
  /** Raters whom nobody rates are neutrals. */
  outsideRaters?: boolean;
  zeros?: "unknown" | "nothing";
  ratersIn?: "rows" | "columns";
  /** From 1, for a row-for-each-rating file whose headings do not say. */
  raterColumn?: number;
  /** Which score stands where a rater gave one firm two. */
  repeats?: "first" | "last";
  /** Other spellings of a firm's name. */
  same?: { name: string; firm: string }[];
  /** Names that only look like another's. */
  different?: string[];
}

export interface Roster {
  firms: string[];
  neutrals: string[];
}

export interface ReadingOptions extends ReadingAnswers {
  /** The matter's own names. A question's choices leave this out, so pass it again each time. */
  roster?: Roster;
}
