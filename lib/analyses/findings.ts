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
  /** Where only its CSV is offered: because the view draws it, or because nobody reads it by eye. */
  csvOnly?: "on-page" | "everywhere";
  columns: ResultColumn[];
  rows: CsvRow[];
}

/** A JSON file that a view fetches from beside its `resultUrl`. */
export interface Attachment {
  name: string;
  value: unknown;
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
  /** Made only for a page, and one at a time, so together they may be large. */
  attachments?(): AsyncIterable<Attachment>;
}

export const RESULT_FILE = "result.json";
export const ROWS_SHOWN = 50;
const CHARACTERS_SHOWN = 300;
const MAX_PICTURE_CHARACTERS = 1_000_000;

const FORMATS = {
  percent: new Intl.NumberFormat("en-US", { style: "percent", minimumFractionDigits: 1 }),
  count: new Intl.NumberFormat("en-US", { maximumFractionDigits: 0 }),
  decimal: new Intl.NumberFormat("en-US", { minimumFractionDigits: 3 }),
};

export function formatCell(cell: CsvRow[number], { format }: Pick<ResultColumn, "format">): string {
  if (typeof cell === "boolean") return cell ? "Yes" : "No";
  return typeof cell === "number" && format ? FORMATS[format].format(cell) : String(cell ?? "");
}

/** "12.5%", as a table shows it. */
export function percent(fraction: number): string {
  return FORMATS.percent.format(fraction);
}

export function csvRows({ columns, rows }: ResultTable): CsvRow[] {
  return [columns.map(({ heading }) => heading), ...rows];
}

/** What a result's page shows. Its size does not grow with the data. */
export interface Summary extends Omit<Findings, "result" | "tables" | "attachments"> {
  tables: (ResultTable & { rowCount: number })[];
}

export function summarize(findings: Findings): Summary {
  const { headline, warnings, picture, diagnostics, assumptions } = findings;
  if (JSON.stringify(picture ?? null).length > MAX_PICTURE_CHARACTERS) {
    throw new Error(
      "The picture is too large for a page. Its view should fetch the result instead.",
    );
  }
  const shorten = (cell: CsvRow[number]): CsvRow[number] =>
    typeof cell === "string" && cell.length > CHARACTERS_SHOWN
      ? `${cell.slice(0, CHARACTERS_SHOWN)}…`
      : cell;
  const tables = findings.tables.map(({ rows, ...table }) => ({
    ...table,
    rows: rows.slice(0, table.csvOnly ? 0 : ROWS_SHOWN).map((row) => row.map(shorten)),
    rowCount: rows.length,
  }));
  return { headline, warnings, picture, tables, diagnostics, assumptions };
}
