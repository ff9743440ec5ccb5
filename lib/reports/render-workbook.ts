import writeExcelFile, { type Cell as SheetCell } from "write-excel-file/node";
import type { Cell, Table } from "./model";
import { withoutControls } from "./text";

export interface Sheet extends Table {
  name: string;
}

const DOLLARS = '"$"#,##0.00;-"$"#,##0.00';
const WIDTH = { figures: 19, text: 44 };

export function renderWorkbook(sheets: Sheet[]): Promise<Buffer> {
  return writeExcelFile(
    sheets.map(({ name, columns, rows, total }) => ({
      sheet: name,
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
      columns: columns.map(({ parts }) => ({ width: parts ? WIDTH.text : WIDTH.figures })),
      data: [
        columns.map(({ heading, parts }) =>
          sheetCell(heading, { fontWeight: "bold", wrap: true, align: parts ? "left" : "right" }),
        ),
        ...rows.map((row) => row.map((cell) => sheetCell(cell))),
        ...(total ? [total.map((cell) => sheetCell(cell, { fontWeight: "bold" }))] : []),
      ],
    })),
  ).toBuffer();
}

/** Text is stored and formatted as text, so a name that begins with "=" never becomes a formula. */
function sheetCell(cell: Cell, style: object = {}): SheetCell {
  if (cell === null) return null;
  if (typeof cell === "string") {
    return { ...style, type: String, format: "@", value: withoutControls(cell) };
  }
  if ("cents" in cell) return { ...style, type: Number, format: DOLLARS, value: cell.cents / 100 };
  const format = cell.digits === undefined ? undefined : (0).toFixed(cell.digits);
  return "fraction" in cell
    ? { ...style, type: Number, format: `${format}%`, value: cell.fraction }
    : { ...style, type: Number, format, value: cell.number };
}
