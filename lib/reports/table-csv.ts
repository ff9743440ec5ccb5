import { writeCsvForExcel } from "@/lib/tables/write-csv";
import type { Cell, Table } from "./model";

/** Without the totals row, which a program would take for one more firm. */
export function tableCsv({ columns, rows }: Table): string {
  const headings = columns.map(({ heading }) => heading);
  return writeCsvForExcel([headings, ...rows.map((row) => row.map(plainValue))]);
}

function plainValue(cell: Cell): string | number | null {
  if (cell === null || typeof cell === "string") return cell;
  if ("cents" in cell) return cell.cents / 100;
  return "fraction" in cell ? cell.fraction : cell.number;
}
