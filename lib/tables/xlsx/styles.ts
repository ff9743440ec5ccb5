import type { Cell } from "../sheet";
import type { Archive } from "./archive";

/** What a cell's format makes of the number stored in it. */
export type NumberStyle = "plain" | "percent" | "date" | "time" | "duration";

// The formats that every workbook has without listing them (ECMA-376, part 1, 18.8.30).
const BUILT_IN: [NumberStyle, number[]][] = [
  ["percent", [9, 10]],
  ["date", [14, 15, 16, 17, 22]],
  ["time", [18, 19, 20, 21, 45, 47]],
  ["duration", [46]],
];

export const SERIAL_OF_1970 = { from1900: 25_569, from1904: 24_107 };
const LAST_SERIAL = 2_958_465;

export async function readNumberStyles(archive: Archive, path: string): Promise<NumberStyle[]> {
  const styleOfFormat = new Map<number, NumberStyle>();
  for (const [style, ids] of BUILT_IN) for (const id of ids) styleOfFormat.set(id, style);
  const styles: NumberStyle[] = [];
  let section = "";
  await archive.scanAll(path, {
    open(name, attributes, decode) {
      if (name === "numFmts" || name === "cellXfs") section = name;
      else if (name === "numFmt" && section === "numFmts") {
        const { numFmtId, formatCode = "" } = attributes();
        styleOfFormat.set(Number(numFmtId), styleOfCode(decode(formatCode)));
      } else if (name === "xf" && section === "cellXfs") {
        styles.push(styleOfFormat.get(Number(attributes().numFmtId)) ?? "plain");
      }
    },
    close(name) {
      if (name === section) section = "";
    },
  });
  return styles;
}

function styleOfCode(code: string): NumberStyle {
  const symbols = code.slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, "");
  if (symbols.includes("%")) return "percent";
  if (/\[(?:h+|m+|s+)\]/i.test(code)) return "duration";
  if (/[dy]|mmm/i.test(symbols)) return "date";
  return /h:mm/i.test(symbols) ? "time" : "plain";
}

/** The cell as its author sees it, so that a workbook reads like the CSV saved from it. */
export function styledNumber(stored: number, style: NumberStyle, serialOf1970: number): Cell {
  if (style === "percent") return `${toShownDigits(stored * 100)}%`;
  // A length of time is stored in days, and would pass for a twenty-fourth of its hours.
  if (style === "duration" || (style === "time" && stored < 1)) return lengthOfTime(stored);
  if (style !== "plain" && stored >= 0 && stored <= LAST_SERIAL) {
    return dateOfSerial(stored, serialOf1970);
  }
  return Number.isInteger(stored) ? stored : toShownDigits(stored);
}

/** Excel shows 15 digits; those beyond are the noise of its arithmetic. */
function toShownDigits(value: number): number {
  return Number(value.toPrecision(15));
}

function lengthOfTime(days: number): string {
  const seconds = Math.round(Math.abs(days) * 86_400);
  const minutesAndSeconds = new Date((seconds % 3600) * 1000).toISOString().slice(14, 19);
  return `${days < 0 ? "-" : ""}${Math.floor(seconds / 3600)}:${minutesAndSeconds}`;
}

function dateOfSerial(serial: number, serialOf1970: number): string {
  const moment = new Date(Math.round((serial - serialOf1970) * 86_400) * 1000).toISOString();
  return moment.replace(/(T00:00:00)?\.000Z$/, "");
}
