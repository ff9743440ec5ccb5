import { strFromU8, unzipSync } from "fflate";
import { extractText } from "unpdf";
import { MATTER_FILE_LIMITS } from "@/lib/limits";
import { openSheets } from "@/lib/tables/open-sheets";
import { sourceFromBytes } from "@/lib/tables/source";

/** Each page's text, with every run of white space as one space. */
export async function pdfPages(bytes: Uint8Array) {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.map((page) => page.replace(/\s+/g, " "));
}

export async function pdfText(bytes: Uint8Array) {
  return (await pdfPages(bytes)).join(" ");
}

export function zipPart(bytes: Uint8Array, name: string) {
  return strFromU8(unzipSync(bytes)[name]);
}

export function wordText(bytes: Uint8Array) {
  return zipPart(bytes, "word/document.xml")
    .replace(/<\/w:p>|<w:br\/>/g, " ")
    .replace(/<[^>]+>/g, "")
    .replace(
      /&(lt|gt|quot|apos|amp);/g,
      (_, name) => ({ lt: "<", gt: ">", quot: '"', apos: "'", amp: "&" })[name as "lt"],
    )
    .replace(/\s+/g, " ");
}

export async function sheetRows(bytes: Uint8Array, name: string) {
  const sheets = await openSheets(sourceFromBytes("workbook.xlsx", bytes), MATTER_FILE_LIMITS);
  const rows = [];
  for await (const batch of sheets.find(({ place }) => place.sheet === name)!.batches)
    rows.push(...batch);
  return rows.map(({ cells }) => cells);
}

/** The least that a reader accepts as a PDF. */
export const TINY_PDF = Buffer.from(
  "%PDF-1.4\n1 0 obj<</Type/Catalog>>endobj\ntrailer<</Root 1 0 R>>\n%%EOF\n",
);
