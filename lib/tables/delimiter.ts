import Papa from "papaparse";
import type { Format } from "./sheet";

export interface Delimiter {
  character: string;
  format: Format;
}

/** The comma wins no tie, since names and numbers hold commas too. */
const DELIMITERS: Delimiter[] = [
  { character: "\t", format: "tabs" },
  { character: ";", format: "semicolons" },
  { character: "|", format: "bars" },
  { character: ",", format: "commas" },
];
const SAMPLE_ROWS = 60;

/** The separator under which the most rows of the sample fit below one header. */
export function chooseDelimiter(sample: string): Delimiter {
  const declared = /^"?sep=(.)/i.exec(sample)?.[1];
  const fits = DELIMITERS.map(({ character }) =>
    character === declared ? Infinity : tableFit(sample, character),
  );
  const best = Math.max(...fits);
  return DELIMITERS[best > 0 ? fits.indexOf(best) : DELIMITERS.length - 1];
}

function tableFit(sample: string, delimiter: string): number {
  if (!sample.includes(delimiter)) return 0;
  const { data } = Papa.parse<string[]>(sample, { delimiter, newline: "\n", preview: SAMPLE_ROWS });
  const rows = data.filter((cells) => cells.join("").trim() !== "");
  const widths = rows.map((cells) => cells.length);
  // A wrong separator makes a row of each line in a quoted cell, so the right one counts them too.
  const lines = rows.map((cells) => cells.join("").trim().split(/\n+/).length);
  const fitBelow = (headerWidth: number, start: number): number =>
    widths
      .slice(start)
      .reduce((fit, width, at) => fit + lines[start + at] * rowFit(width, headerWidth), 0);
  // Half a point for any table at all, so that one with long footnotes still beats none.
  return Math.max(
    0,
    ...widths.map((width, row) => (width > 1 ? Math.max(0.5, fitBelow(width, row)) : 0)),
  );
}

function rowFit(width: number, headerWidth: number): number {
  if (width === headerWidth) return 1;
  return width > 1 && width < headerWidth ? 0.99 : -1;
}
