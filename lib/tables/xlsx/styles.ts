import type { Cell } from "../sheet";
import type { Archive } from "./archive";

/** What a cell's format makes of the number stored in it. */
export type NumberStyle = "plain" | "percent" | "date";

// The formats that every workbook has without listing them (ECMA-376, part 1, 18.8.30).
const BUILT_IN_PERCENTS = [9, 10];
const BUILT_IN_DATES = [14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 47];

export const SERIAL_OF_1970 = { from1900: 25_569, from1904: 24_107 };
const LAST_SERIAL = 2_958_465;

export async function readNumberStyles(archive: Archive, path: string): Promise<NumberStyle[]> {
  const styleOfFormat = new Map<number, NumberStyle>();
  for (const id of BUILT_IN_PERCENTS) styleOfFormat.set(id, "percent");
  for (const id of BUILT_IN_DATES) styleOfFormat.set(id, "date");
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
  return /[dy]|mmm|h:mm/i.test(symbols) ? "date" : "plain";
}

/** The cell as its author sees it, so that a workbook reads like the CSV saved from it. */
export function styledNumber(stored: number, style: NumberStyle, serialOf1970: number): Cell {
  if (style === "percent") return `${toShownDigits(stored * 100)}%`;
  if (style === "date" && stored >= 0 && stored <= LAST_SERIAL) {
    return dateOfSerial(stored, serialOf1970);
  }
  return Number.isInteger(stored) ? stored : toShownDigits(stored);
}

/** Excel shows 15 digits; those beyond are the noise of its arithmetic. */
function toShownDigits(value: number): number {
  return Number(value.toPrecision(15));
}

function dateOfSerial(serial: number, serialOf1970: number): string {
  const moment = new Date(Math.round((serial - serialOf1970) * 86_400) * 1000).toISOString();
  return moment.replace(/(T00:00:00)?\.000Z$/, "");
}
