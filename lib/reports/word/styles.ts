import type { IParagraphStyleOptions, IStylesOptions } from "docx";
import { COLOUR, SIZE } from "../style";
import { twips, WORD_FONT } from "./text";

/** Times is small for its size, and Word counts in half points. */
function halfPoints(size: number): number {
  return 2 * size + 1;
}

function spaced(before: number, after: number): { spacing: { before: number; after: number } } {
  return { spacing: { before: twips(before), after: twips(after) } };
}

function style(
  name: string,
  run: IParagraphStyleOptions["run"],
  paragraph: IParagraphStyleOptions["paragraph"] = {},
): IParagraphStyleOptions {
  return { id: name.replaceAll(" ", ""), name, quickFormat: true, run, paragraph };
}

const STRONG = { font: WORD_FONT, bold: true, color: "000000", size: halfPoints(SIZE.title) };
const SMALL = { size: halfPoints(SIZE.table) };
const NOTE = { size: halfPoints(SIZE.note) };

/** Named styles, so that chambers can restyle the whole document to its local rules. */
export const WORD_STYLES: IStylesOptions = {
  default: {
    document: { run: { font: WORD_FONT, size: halfPoints(SIZE.body) } },
    title: {
      run: { ...STRONG, allCaps: true },
      paragraph: { alignment: "center", ...spaced(20, 14) },
    },
    heading1: { run: STRONG, paragraph: { keepNext: true, outlineLevel: 0, ...spaced(14, 6) } },
    heading2: {
      run: { ...STRONG, italics: true, size: halfPoints(SIZE.body) },
      paragraph: { keepNext: true, outlineLevel: 1, ...spaced(8, 4) },
    },
  },
  paragraphStyles: [
    style("Body Text", {}, { spacing: { after: twips(8), line: 271 } }),
    style("Court", { ...STRONG, allCaps: true }, { alignment: "center", ...spaced(0, 16) }),
    style("Note", { ...NOTE, color: COLOUR.muted }, spaced(0, 10)),
    style("Fact", NOTE),
    style("Fact Label", { ...NOTE, color: COLOUR.muted }),
    style("Table Text", SMALL),
    style("Table Figure", SMALL, { alignment: "right" }),
    style("After Table", SMALL),
    style("Legend", { ...SMALL, bold: true, allCaps: true }, { alignment: "center" }),
    style("Page Foot", { ...SMALL, color: COLOUR.muted }),
  ],
};
