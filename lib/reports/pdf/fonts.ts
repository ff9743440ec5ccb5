import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { remember } from "@/lib/multimap";

export interface Typeface {
  /** Its name in the PDF's table of fonts. */
  name: string;
  font: Font;
}

/** One of the hundred or so files into which Fontsource cuts a large typeface. */
interface Slice {
  name: string;
  file: string;
  ranges: [first: number, last: number][];
}

const require = createRequire(import.meta.url);

function mainFile(face: string): string {
  return require.resolve(`@expo-google-fonts/source-serif-4/${face}/SourceSerif4_${face}.ttf`);
}

const MAIN_FILES = {
  normal: mainFile("400Regular"),
  bold: mainFile("600SemiBold"),
  italics: mainFile("400Regular_Italic"),
  bolditalics: mainFile("600SemiBold_Italic"),
};

/** Latin, Greek and Cyrillic. All four faces have the same characters. */
export const MAIN_TYPEFACE: Typeface = { name: "serif", font: openFont(MAIN_FILES.normal) };

/** Chinese and Japanese, then Korean. */
const SLICES = ["noto-serif-sc", "noto-serif-kr"].flatMap(slicesOf);
/** pdfkit caches by a weight's name, and would take every "Regular" slice for the first. */
const SLICE_WEIGHT = { wght: 400 };

const sliceFonts = new Map<Slice, Font>();

export const FONT_FILES = new Set([
  ...Object.values(MAIN_FILES),
  ...SLICES.map(({ file }) => file),
]);

/** For pdfmake, which opens a font only when some text is set in it. */
export const FONT_TABLE = Object.fromEntries([
  [MAIN_TYPEFACE.name, MAIN_FILES],
  ...SLICES.map(({ name, file }) => {
    const face = [file, SLICE_WEIGHT];
    return [name, { normal: face, bold: face, italics: face, bolditalics: face }];
  }),
]);

export function typefaceFor(codePoint: number): Typeface | undefined {
  if (MAIN_TYPEFACE.font.hasGlyphForCodePoint(codePoint)) return MAIN_TYPEFACE;
  for (const slice of SLICES) {
    if (!slice.ranges.some(([first, last]) => first <= codePoint && codePoint <= last)) continue;
    const font = remember(sliceFonts, slice, () => openFont(slice.file));
    if (font.hasGlyphForCodePoint(codePoint)) return { name: slice.name, font };
  }
  return undefined;
}

function openFont(file: string): Font {
  return create(readFileSync(file)) as Font;
}

/** The package lists each slice as `"[4]": "U+4e00-4e05,U+4e2d"`. */
function slicesOf(family: string): Slice[] {
  const folder = `@fontsource-variable/${family}`;
  const listed: Record<string, string> = require(`${folder}/unicode.json`);
  return Object.entries(listed).map(([subset, ranges]) => {
    const name = `${family}-${subset.replace(/[[\]]/g, "")}`;
    return {
      name,
      file: require.resolve(`${folder}/files/${name}-wght-normal.woff2`),
      ranges: ranges.split(",").map((range) => {
        const [first, last = first] = range.slice("U+".length).split("-");
        return [Number.parseInt(first, 16), Number.parseInt(last, 16)];
      }),
    };
  });
}
