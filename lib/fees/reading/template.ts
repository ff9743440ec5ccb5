import { SHEET_FONT } from "@/lib/tables/sheet-font";
import { writeCsvForExcel } from "@/lib/tables/write-csv";
import type { Roster } from "./options";

const GUIDANCE =
  "Each row is one rater's ballot, on any scale. Leave a cell blank where the rater does not know.";

function templateRows({ firms, neutrals }: Roster): string[][] {
  const blanks = firms.map(() => "");
  return [["Rater", ...firms], ...[...firms, ...neutrals].map((rater) => [rater, ...blanks])];
}

export function csvTemplate(roster: Roster): string {
  return writeCsvForExcel(templateRows(roster));
}

export async function xlsxTemplate(roster: Roster): Promise<Uint8Array> {
  const { default: writeExcelFile } = await import("write-excel-file/node");
  const rows = templateRows(roster).map((cells, row) =>
    cells.map((value, column) => {
      if (row === 0 || column === 0)
        return { value, type: String, fontWeight: "bold" as const, wrap: true };
      return row === column ? { backgroundColor: "#E5E5E5" } : null;
    }),
  );
  return writeExcelFile(
    [[{ value: GUIDANCE }], ...rows],
    {
      sheet: "Ratings",
      columns: [{ width: 36 }, ...roster.firms.map(() => ({ width: 16 }))],
      stickyRowsCount: 2,
      stickyColumnsCount: 1,
    },
    SHEET_FONT,
  ).toBuffer();
}
