import type { Cell } from "@/lib/tables/sheet";
import type { Notice } from "../ratings";
import { listQuoted } from "./firm-name";

/** A name as the file spells it, and where. */
export interface Mention {
  name: string;
  row: number;
  column: number;
}

/** A cell that should hold a score. */
export interface Entry {
  rater: Mention;
  rated: Mention;
  cell: Cell;
  row: number;
  column: number;
}

/** Where a sheet keeps its names and scores, before either is interpreted. */
export interface Layout {
  form: "matrix" | "long";
  /** Each spelling once. */
  raters: Mention[];
  rated: Mention[];
  entries: Entry[];
  /** The heading over a matrix's row names says that those are the firms rated. */
  rowsAreLabelledRated?: boolean;
  description: string[];
  notices: Notice[];
}

export function describeSkipped(rows: number[], headings: string[]): string[] {
  const shownRows = `${rows.slice(0, 10).join(", ")}${rows.length > 10 ? " and more" : ""}`;
  return [
    ...(rows.length > 0 ? [`Rows left out as titles, totals or notes: ${shownRows}.`] : []),
    ...(headings.length > 0 ? [`Columns left out: ${listQuoted(headings)}.`] : []),
  ];
}
