/** Every stated limit. Forms, the server and the commands all read them here. */

const MEGABYTE = 1024 * 1024;

export const MAX_FIRMS = 500;
export const MAX_NEUTRALS = 250;
/** Keeps sums and squares of scores finite, and still allows a ballot in cents. */
export const MAX_SCORE = 1e15;
export const MIN_POSITIVE_SCORE = 1e-15;

/** Runs that one user may have waiting or under way. */
export const MAX_JOBS_PER_USER = 10;

/** In characters. */
export const MAX_TEXT_LENGTH = {
  name: 200,
  email: 254,
  caption: 500,
  reason: 5_000,
  statement: 20_000,
  objection: 50_000,
} as const;

export interface FileLimits {
  /** The file as it is stored, packed or not. */
  bytes: number;
  /** What a gzipped file may unpack to. */
  gzipUnpackedBytes: number;
  /** What all the parts of a workbook may unpack to. */
  xlsxUnpackedBytes: number;
  /** One row, or one line of JSON Lines. */
  rowBytes: number;
}

/** Ratings, lists of firms and a matter's other files. A full long file of 500 firms is 25 MB. */
export const MATTER_FILE_LIMITS: FileLimits = {
  bytes: 40 * MEGABYTE,
  gzipUnpackedBytes: 40 * MEGABYTE,
  xlsxUnpackedBytes: 80 * MEGABYTE,
  rowBytes: MEGABYTE,
};
export const MATTER_FILE_ROWS = 400_000;
export const MATTER_FILE_CELLS = 3_000_000;

/** The analyses' data, where one row may hold a whole opinion or docket. */
export const DATA_FILE_LIMITS: FileLimits = {
  bytes: 500 * MEGABYTE,
  gzipUnpackedBytes: 4096 * MEGABYTE,
  xlsxUnpackedBytes: 1024 * MEGABYTE,
  rowBytes: 32 * MEGABYTE,
};

/** Empty rows in a row. A spreadsheet may save all its 1,048,576, each with its separators. */
export const MAX_BLANK_RUN = { rows: 1_100_000, characters: 256 * MEGABYTE };
export const MAX_COLUMNS = 2_000;
/** A workbook's packed bytes, and its list of distinct texts, are held in memory as it is read. */
export const MAX_XLSX_HELD_BYTES = 100 * MEGABYTE;
export const MAX_SHEETS = 100;

export const MAX_DATA_SETS_PER_USER = 2_000;
/** All the data sets that one user keeps. */
export const MAX_STORED_BYTES_PER_USER = 5120 * MEGABYTE;

export function formatBytes(bytes: number): string {
  if (bytes < MEGABYTE) return `${Math.ceil(bytes / 1024)} KB`;
  const inMegabytes = bytes < 1024 * MEGABYTE;
  const amount = bytes / (inMegabytes ? MEGABYTE : 1024 * MEGABYTE);
  return `${Number(amount.toFixed(1))} ${inMegabytes ? "MB" : "GB"}`;
}
