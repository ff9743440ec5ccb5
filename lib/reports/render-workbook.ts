import type { Blob } from "node:buffer";
import type { Stream } from "node:stream";
import writeExcelFile, { type Cell as SheetCell, type Feature } from "write-excel-file/node";
import { insertElementMarkupAccordingToOrderOfSiblings as insertElement } from "write-excel-file/utility";
import { SHEET_FONT } from "@/lib/tables/sheet-font";
import { SEALED } from "./case-file";
import type { Cell, Column, Table } from "./model";
import { withoutControls } from "./text";

export interface Sheet extends Table {
  name: string;
}

const DOLLARS = '"$"#,##0.00;-"$"#,##0.00';
/** In characters. */
const WIDTH = { figures: 19, text: 44 };
/** In points. Excel allows no taller row. */
const HEIGHT = { line: 13, most: 409 };
/** More than this would print too small to read. */
const MOST_COLUMNS_ON_A_PAGE = 10;
const HEAD = { fontWeight: "bold", bottomBorderStyle: "thin" };
const FOOT = { fontWeight: "bold", topBorderStyle: "thin" };
/** The order that the format demands of those elements of a worksheet that are written here. */
const ELEMENTS = ["sheetPr", "sheetViews", "cols", "sheetData", "pageSetup", "headerFooter"];

/** A printed sheet is one page wide, and every page says that it is under seal. */
const PRINTING: Feature<Stream | Buffer | Blob> = {
  files: {
    transform: {
      "xl/worksheets/sheet{id}.xml": {
        transform(xml, { columns = [] }) {
          const pagesAcross = columns.length <= MOST_COLUMNS_ON_A_PAGE ? 1 : 0;
          return [
            `<sheetPr><pageSetUpPr fitToPage="${pagesAcross}"/></sheetPr>`,
            '<pageSetup orientation="landscape" fitToHeight="0"/>',
            `<headerFooter><oddHeader>${SEALED}</oddHeader><oddFooter>&amp;A, page &amp;P</oddFooter></headerFooter>`,
          ].reduce((sheet, element) => insertElement(sheet, element, ELEMENTS, "worksheet"), xml);
        },
      },
    },
  },
};

export function renderWorkbook(sheets: Sheet[]): Promise<Buffer> {
  return writeExcelFile(
    sheets.map(({ name, columns, rows, total }) => ({
      sheet: name,
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
      columns: columns.map((column) => ({ width: widthOf(column) })),
      data: [
        sheetRow(
          columns.map(({ heading }) => heading),
          columns,
          HEAD,
        ),
        ...rows.map((row) => sheetRow(row, columns)),
        ...(total ? [sheetRow(total, columns, FOOT)] : []),
      ],
    })),
    { ...SHEET_FONT, features: [PRINTING] },
  ).toBuffer();
}

function widthOf({ parts }: Column): number {
  return parts ? WIDTH.text : WIDTH.figures;
}

/** LibreOffice does not fit a row to its wrapped text, so a row that wraps states its height. */
function sheetRow(cells: Cell[], columns: Column[], style: object = {}): SheetCell[] {
  return cells.map((cell, at) => {
    if (typeof cell !== "string") return sheetCell(cell, style);
    const lines = lineCount(cell, widthOf(columns[at]));
    const height = lines > 1 ? Math.min(HEIGHT.most, lines * HEIGHT.line) : undefined;
    return sheetCell(cell, {
      ...style,
      wrap: true,
      height,
      align: columns[at].parts ? "left" : "right",
    });
  });
}

/** Leaves room for the word that does not fit at a line's end. */
function lineCount(text: string, width: number): number {
  const countOf = ({ length }: string): number =>
    length <= width ? 1 : Math.ceil(length / (width - 5));
  return text.split("\n").reduce((count, line) => count + countOf(line), 0);
}

/** Text is stored and formatted as text, so a name that begins with "=" never becomes a formula. */
function sheetCell(cell: Cell, style: object): SheetCell {
  if (cell === null) return null;
  if (typeof cell === "string") {
    return { ...style, type: String, format: "@", value: withoutControls(cell) };
  }
  if ("cents" in cell) return { ...style, type: Number, format: DOLLARS, value: cell.cents / 100 };
  const format = cell.digits === undefined ? undefined : `#,##${(0).toFixed(cell.digits)}`;
  return "fraction" in cell
    ? { ...style, type: Number, format: `${format}%`, value: cell.fraction }
    : { ...style, type: Number, format, value: cell.number };
}
