import type { Cell, Format } from "./sheet";

export type DecimalMark = "point" | "comma";

/** What a cell is worth under each decimal mark: NaN where that mark cannot have written it. */
export interface NumberReadings extends Record<DecimalMark, number> {
  isPercent: boolean;
}

const PLAIN = /^-?\d+$/;
/** The commonest kind, read quickly. Three decimals are left out, as they may be thousands. */
const PLAIN_DECIMAL = /^-?\d+\.(?:\d\d?|\d{4,})$/;
const WITH_POINT = /^[+-]?(?:[1-9]\d{0,2}(?:[, ']\d{3})+|\d+|(?=\.\d))(?:\.\d*)?(?:e[+-]?\d+)?$/i;
const WITH_COMMA = /^[+-]?(?:[1-9]\d{0,2}(?:[. ']\d{3})+|\d+|(?=,\d))(?:,\d+)?(?:e[+-]?\d+)?$/i;
const UNKNOWN = /^(?:|n\/?a|n\.a\.?|#n\/a|nan|null|[-‐‑‒–—―−]+|\.|\?)$/i;
const WORDY = /[a-df-z]/i;
const DOLLARS_BY_NAME = /^(?:USD\s?\$?|US\$)\s?|\s?USD$/;
const UNIT = /(?<=\d)\s?(?:pts?|points?|hrs?|hours?|(?:\/\s?|per )(?:h|hr|hour))\.?$/i;
const LONGEST_NUMBER = 60;

/** Blank, NA, N/A, a dash and their like. */
export function isUnknown(cell: Cell | undefined): boolean {
  return cell === undefined || (typeof cell === "string" && UNKNOWN.test(cell));
}

export function numberReadings(cell: Cell): NumberReadings {
  if (typeof cell === "number" || PLAIN.test(cell)) {
    return { point: Number(cell), comma: Number(cell), isPercent: false };
  }
  if (PLAIN_DECIMAL.test(cell)) return { point: Number(cell), comma: NaN, isPercent: false };
  const bare = cell.length > LONGEST_NUMBER ? undefined : withoutUnit(cell);
  if (bare === undefined) return { point: NaN, comma: NaN, isPercent: false };
  const written = bare
    .normalize("NFKC")
    .replace(/^[−–]/, "-")
    .replace(/^\((.*)\)$/, "-$1");
  const isPercent = written.endsWith("%");
  const digits = written.replace(/^([+-]?)[$€£] ?| ?[$€£%]$/g, "$1").replaceAll("’", "'");
  let point = WITH_POINT.test(digits) ? Number(digits.replace(/[, ']/g, "")) : NaN;
  let comma = WITH_COMMA.test(digits)
    ? Number(digits.replace(/[. ']/g, "").replace(",", "."))
    : NaN;
  if (!Number.isNaN(point + comma) && point !== comma) {
    // "1,234" or "1.234". No percentage runs to thousands, and dollars are written with a point.
    if (isPercent ? digits.includes(".") : written.includes("$")) comma = NaN;
    else if (isPercent) point = NaN;
  }
  return { point, comma, isPercent };
}

/** "40 pts" is 40, and "USD 950/hr" is $950. Undefined where other words remain. */
function withoutUnit(cell: string): string | undefined {
  if (!WORDY.test(cell)) return cell;
  if (!/^[\d$.U]/.test(cell)) return undefined;
  const bare = cell.replace(UNIT, "").replace(DOLLARS_BY_NAME, "$");
  return WORDY.test(bare) ? undefined : bare;
}

export function isNumber(cell: Cell | undefined): boolean {
  if (cell === undefined) return false;
  const { point, comma } = numberReadings(cell);
  return !Number.isNaN(point) || !Number.isNaN(comma);
}

/** The value; NaN if it is no number; undefined if that depends on a mark that is not known. */
export function settleNumber(
  { point, comma }: NumberReadings,
  mark: DecimalMark | undefined,
): number | undefined {
  if (Number.isNaN(point)) return comma;
  if (Number.isNaN(comma) || point === comma) return point;
  return mark && { point, comma }[mark];
}

/**
 * The mark that the cells' own numbers show. Where none does, the format may: a spreadsheet that
 * writes decimal commas does not save with commas between its cells.
 */
export function inferDecimalMark(cells: Iterable<Cell>, format: Format): DecimalMark | undefined {
  const shown = new Set<DecimalMark>();
  for (const cell of cells) {
    const { point, comma } = numberReadings(cell);
    if (Number.isNaN(point) !== Number.isNaN(comma))
      shown.add(Number.isNaN(comma) ? "point" : "comma");
  }
  if (shown.size > 0) return shown.size === 1 ? [...shown][0] : undefined;
  return format === "commas" || format === "json-lines" ? "point" : undefined;
}
