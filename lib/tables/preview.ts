import { openTable, type TableOptions } from "./open-table";
import { cellText, FORMAT_NAMES } from "./sheet";
import type { TableSource } from "./source";

export interface TablePreview {
  /** Such as "comma-separated text, with its header in row 3". */
  description: string;
  headings: string[];
  rows: string[][];
}

const ROWS = 6;
const CELL_CHARACTERS = 60;

/** The top of a table, however long the rest. */
export async function previewTable(
  source: TableSource,
  options: TableOptions,
): Promise<TablePreview> {
  const { header, sample, format, place, close } = await openTable(source, [], options);
  await close();
  const shorten = (text: string): string =>
    text.length > CELL_CHARACTERS ? `${text.slice(0, CELL_CHARACTERS)}…` : text;
  const description = [
    FORMAT_NAMES[format],
    place.sheet && `sheet "${place.sheet}"`,
    header.number > 1 && `with its header in row ${header.number}`,
  ];
  return {
    description: description.filter(Boolean).join(", "),
    headings: header.cells.map((cell) => cellText(cell).slice(0, 1000)),
    rows: sample
      .slice(0, ROWS)
      .map(({ cells }) => header.cells.map((_, column) => shorten(cellText(cells[column])))),
  };
}
