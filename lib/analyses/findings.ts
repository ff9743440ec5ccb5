import type { CsvRow } from "@/lib/tables/write-csv";

/** At 95%. */
export interface Estimate {
  estimate: number;
  interval: [number, number];
}

export interface ResultColumn {
  heading: string;
  /** How a number is shown. CSV gets it in full, and a percentage as a fraction. */
  format?: "percent" | "count" | "decimal";
}

export interface ResultTable {
  /** In kebab case: it names the CSV file. */
  name: string;
  title: string;
  columns: ResultColumn[];
  rows: CsvRow[];
}

/** All that a run has to say. Every part must survive JSON. */
export interface Findings<Picture = unknown> {
  /** The answer, in a sentence or two of plain words. */
  headline: string;
  /** Why it should not be relied on, such as a fit that missed its diagnostics. */
  warnings: string[];
  /** The little that the result view needs to draw. It is sent with the page, so keep it small. */
  picture: Picture;
  /** Of any length: a page or a terminal shows the first rows, and the CSV has them all. */
  tables: ResultTable[];
  diagnostics: { label: string; value: string }[];
  assumptions: string[];
  /** What `--json` prints and the JSON download holds, of any size. */
  result: object;
}

export const ROWS_SHOWN = 50;

const FORMATS = {
  percent: new Intl.NumberFormat("en-US", { style: "percent", minimumFractionDigits: 1 }),
  count: new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 }),
  decimal: new Intl.NumberFormat("en-US", { minimumFractionDigits: 3 }),
};

export function formatCell(cell: CsvRow[number], { format }: Pick<ResultColumn, "format">): string {
  if (typeof cell === "boolean") return cell ? "Yes" : "No";
  return typeof cell === "number" && format ? FORMATS[format].format(cell) : String(cell ?? "");
}

export function csvRows({ columns, rows }: ResultTable): CsvRow[] {
  return [columns.map(({ heading }) => heading), ...rows];
}
