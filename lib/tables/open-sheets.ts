import { InputError } from "@/lib/errors";
import type { FileLimits } from "@/lib/limits";
import { withoutEndlessBlanks } from "./blank-runs";
import { type Content, openContent } from "./bytes";
import { delimitedRows } from "./delimited";
import { chooseDelimiter } from "./delimiter";
import { jsonLines, jsonRows } from "./json-lines";
import { peek } from "./peek";
import type { Sheet } from "./sheet";
import type { TableSource } from "./source";
import { decodeText } from "./text";

const SAMPLE_CHARACTERS = 60_000;
/** An array, or objects below a comment, are taken for JSON too, and so get its refusal. */
const JSON_START = /^(?:.*\n)?[\s[]{0,200}\{\s*"[^"]/;

/** A workbook's visible sheets, or a text file as one sheet. */
export async function openSheets(source: TableSource, limits: FileLimits): Promise<Sheet[]> {
  return sheetsOf(await openContent(source, limits), source.name, limits);
}

export async function sheetsOf(
  content: Content,
  file: string,
  limits: FileLimits,
): Promise<Sheet[]> {
  if (content.isZip) {
    const { openWorkbook } = await import("./xlsx/workbook");
    return openWorkbook(content.bytes, file, limits);
  }
  const { head, all } = await peek(
    withoutEndlessBlanks(decodeText(content.bytes, file), file),
    SAMPLE_CHARACTERS,
  );
  const sample = head.join("");
  const place = { file };
  if (JSON_START.test(sample)) {
    const batches = jsonRows(jsonLines(all, file, limits), file);
    return [{ place, format: "json-lines", batches }];
  }
  const { character, format } = chooseDelimiter(sample);
  return [{ place, format, batches: delimitedRows(all, character, file, limits) }];
}

/** All the sheets, or only the one named. A text file has no sheets to choose from. */
export function sheetsNamed(sheets: Sheet[], name: string | undefined): Sheet[] {
  if (name === undefined || sheets[0].format !== "xlsx") return sheets;
  const named = sheets.find(({ place }) => place.sheet?.toLowerCase() === name.toLowerCase());
  if (named) return [named];
  const names = sheets.map(({ place }) => `"${place.sheet}"`).join(", ");
  throw new InputError("no-such-sheet", `There is no sheet "${name}". The sheets are ${names}.`, {
    place: { file: sheets[0].place.file },
  });
}
