import { formatDollars, formatPercent } from "@/lib/fees/money";
import type { Cell } from "./model";

const numberFormats = new Map<number | undefined, Intl.NumberFormat>();

/** With exactly `digits` decimals or, without them, with as many as the number has. */
export function formatNumber(value: number, digits?: number): string {
  let format = numberFormats.get(digits);
  if (!format) {
    const precision =
      digits === undefined
        ? { maximumSignificantDigits: 15 }
        : { minimumFractionDigits: digits, maximumFractionDigits: digits };
    format = new Intl.NumberFormat("en-US", precision);
    numberFormats.set(digits, format);
  }
  return format.format(value);
}

export function printCell(cell: Cell): string {
  if (cell === null) return "—";
  if (typeof cell === "string") return cell;
  if ("cents" in cell) return formatDollars(cell.cents);
  if ("fraction" in cell) return formatPercent(cell.fraction, cell.digits);
  return formatNumber(cell.number, cell.digits);
}

/** Pasted text carries control characters, and a single one makes a Word or Excel file unreadable. */
export function withoutControls(text: string): string {
  return text
    .replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n")
    .replace(/(?!\n)[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}
