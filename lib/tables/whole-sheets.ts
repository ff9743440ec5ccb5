import { InputError } from "@/lib/errors";
import { MATTER_FILE_CELLS, MATTER_FILE_ROWS } from "@/lib/limits";
import { emptyFile, type Row, type Sheet } from "./sheet";

export interface WholeSheet extends Omit<Sheet, "batches"> {
  rows: Row[];
}

/** For a matter's files, whose layout shows only in the whole. Empty sheets are left out. */
export async function readWholeSheets(sheets: Sheet[]): Promise<WholeSheet[]> {
  const wholeSheets = [];
  let rowCount = 0;
  let cellCount = 0;
  for (const { place, format, batches } of sheets) {
    const rows = [];
    for await (const batch of batches) {
      for (const row of batch) {
        cellCount += row.cells.length;
        if (++rowCount > MATTER_FILE_ROWS || cellCount > MATTER_FILE_CELLS) {
          const cause = `The file has more than the ${MATTER_FILE_ROWS} rows or ${MATTER_FILE_CELLS} cells allowed.`;
          throw new InputError("file-too-large", cause, { place: { ...place, row: row.number } });
        }
        rows.push(row);
      }
    }
    if (rows.length > 0) wholeSheets.push({ place, format, rows });
  }
  if (wholeSheets.length === 0) throw emptyFile(sheets[0].place.file ?? "");
  return wholeSheets;
}
