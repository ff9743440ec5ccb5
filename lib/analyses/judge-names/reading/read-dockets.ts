import { InputError } from "@/lib/errors";
import { formatBytes } from "@/lib/limits";
import { openContent } from "@/lib/tables/bytes";
import { jsonLines } from "@/lib/tables/json-lines";
import { peek } from "@/lib/tables/peek";
import { emptyFile } from "@/lib/tables/sheet";
import { decodeText } from "@/lib/tables/text";
import type { DataFile } from "../../analysis";
import type { Docket } from "./docket";
import { entriesOf, jsonDocket } from "./json-docket";
import { looksLikeTable, tableDockets } from "./table-dockets";
import { HEADER_LINE, textDocket } from "./text-docket";

const SAMPLE_CHARACTERS = 60_000;
/** A file that is one document is held whole. JSON Lines and tables stream. */
const MAX_DOCUMENT_BYTES = 100 * 1024 * 1024;

export async function* readDockets(files: DataFile[]): AsyncGenerator<Docket> {
  for (const file of files) yield* readFile(file, false);
}

/** A file's kind is told by its content, never by its name. */
async function* readFile(file: DataFile, isInZip: boolean): AsyncGenerator<Docket> {
  const { name, reading } = file;
  const place = { file: name };
  const { isZip, bytes } = await openContent(file, reading.limits);
  if (isZip) {
    const members = await (await import("./unzip")).unzip(bytes, file);
    if (!members) return yield* tableDockets(file);
    if (isInZip) throw new InputError("nested-zip", "A zip within a zip is not read.", { place });
    if (members.length === 0) throw emptyFile(name);
    for (const member of members) yield* readFile(member, true);
    return;
  }

  const { head, all } = await peek(decodeText(bytes, name), SAMPLE_CHARACTERS);
  const sample = head.join("").trimStart();
  if (sample === "") throw emptyFile(name);
  if (sample.includes("\0") || sample.startsWith("%PDF")) {
    throw new InputError("bad-docket", "This is not text, so it cannot be a docket.", { place });
  }
  const isJsonLines = /^\{[^\n]*"/.test(sample) && /^[^\n]*(?:\}\s*\n\s*\{|$|\}\s*$)/.test(sample);
  // Below a stray line, such as a comment, it would otherwise pass as plain text.
  if (isJsonLines || /^[^[{\n][^\n]*\n+\{"/.test(sample)) {
    for await (const lines of jsonLines(all, name, reading.limits)) {
      for (const { row, value } of lines) {
        if (row === 1 && !entriesOf(value) && "text" in value) return yield* tableDockets(file);
        yield* jsonDockets(value, name, row);
      }
    }
  } else if (/^(?:\{\s*["}]|\[\s*[{\]])/.test(sample)) {
    yield* jsonDockets(parseJson(await wholeText(all, name), name), name);
  } else if (sample.startsWith("<") && sample.includes("<gov_uscourts_docket")) {
    yield (await import("./recap-docket")).recapDocket(await wholeText(all, name), name);
  } else if (/^<[!?a-z]|<\/(?:td|head)>/i.test(sample)) {
    yield (await import("./pacer-docket")).pacerDocket(await wholeText(all, name), name);
  } else if (looksLikeTable(sample) && !HEADER_LINE.test(sample)) {
    await all.return();
    yield* tableDockets(file);
  } else yield textDocket(await wholeText(all, name), name);
}

/** One docket, a list of them, or a page of an API's results. */
function jsonDockets(value: unknown, file: string, row?: number): Docket[] {
  const list = [(value as { results?: unknown }).results ?? value].flat();
  return list.map((item, index) => jsonDocket(item, { file, row: row ?? index + 1 }));
}

function parseJson(text: string, file: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError("bad-json", "The JSON is damaged or cut short.", { place: { file } });
  }
}

async function wholeText(pieces: AsyncIterable<string>, file: string): Promise<string> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length <= MAX_DOCUMENT_BYTES) continue;
    const cause = `One document may have ${formatBytes(MAX_DOCUMENT_BYTES)}. Save the dockets as JSON Lines or as a table of entries.`;
    throw new InputError("file-too-large", cause, { place: { file } });
  }
  return text;
}
