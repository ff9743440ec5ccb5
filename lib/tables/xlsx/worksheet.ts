import type { Place } from "@/lib/errors";
import { MAX_COLUMNS } from "@/lib/limits";
import { type Cell, type Row, tooManyColumns } from "../sheet";
import type { Archive, Attributes } from "./archive";
import { columnIndex } from "./cell-reference";
import { mergedLabelFiller } from "./merged-cells";
import { TextCollector } from "./rich-text";
import { type NumberStyle, styledNumber } from "./styles";

export interface Workbook {
  archive: Archive;
  strings: string[];
  styles: NumberStyle[];
  serialOf1970: number;
}

/** Stands in a cell that would otherwise pass for blank. */
const UNCALCULATED = "=(a formula saved without its value)";

export async function* worksheetRows(
  workbook: Workbook,
  path: string,
  place: Place,
): AsyncGenerator<Row[]> {
  const fillMergedLabels = await mergedLabelFiller(workbook.archive, path);
  const collector = new TextCollector();
  let batch: Row[] = [];
  let row: Row = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;
  let hasFormula = false;

  function endCell(): void {
    const text = collector.take();
    const isUncalculated = text === "" && hasFormula && cell.t !== "str";
    const value = isUncalculated ? UNCALCULATED : cellValue(text, cell, workbook);
    if (value === "") return;
    if (column >= MAX_COLUMNS) throw tooManyColumns({ ...place, row: row.number });
    while (row.cells.length < column) row.cells.push("");
    row.cells[column] = value;
  }

  const pieces = workbook.archive.scan(path, {
    open(name, attributes) {
      collector.open(name);
      if (name === "c") {
        cell = attributes();
        column = cell.r ? columnIndex(cell.r) : column + 1;
        hasFormula = false;
      } else if (name === "row") {
        row = { number: Number(attributes().r) || row.number + 1, cells: [] };
        column = -1;
      } else if (name === "f") hasFormula = true;
    },
    text: (text) => collector.add(text),
    close(name) {
      collector.close(name);
      if (name === "c") endCell();
      else if (name === "row" && row.cells.length > 0) {
        fillMergedLabels(row);
        batch.push(row);
      }
    },
  });
  try {
    while (!(await pieces.next()).done) {
      yield batch;
      batch = [];
    }
  } finally {
    await pieces.return(undefined);
  }
}

function cellValue(
  text: string,
  { t: type = "n", s: style }: Attributes,
  workbook: Workbook,
): Cell {
  if (text === "") return "";
  if (type === "s") return workbook.strings[Number(text)] ?? "#REF!";
  if (type === "b") return text === "1" ? "TRUE" : "FALSE";
  if (type !== "n" || !Number.isFinite(Number(text))) return text;
  return styledNumber(
    Number(text),
    workbook.styles[Number(style)] ?? "plain",
    workbook.serialOf1970,
  );
}
