import { InputError } from "@/lib/errors";
import { openContent } from "@/lib/tables/bytes";
import { countColumn, optional, orBlank, textColumn } from "@/lib/tables/columns";
import { peek } from "@/lib/tables/peek";
import { openRecords } from "@/lib/tables/read-records";
import { decodeText } from "@/lib/tables/text";
import { normalizeTypography } from "@/lib/text/typography";
import type { DataFile } from "../../analysis";
import { MODEL_FORMAT, type Opinion } from "../model";
import { withoutByline } from "./bylines";
import { courtListenerText } from "./court-listener";
import { pdfText } from "./pdf-text";
import { splitCase, termOfSlip } from "./split-case";

const MOST_CHARACTERS = 300_000_000;
const MOST_DOCUMENT_BYTES = 50 * 2 ** 20;
const HEAD_BYTES = 4096;
const FIELDS = {
  text: orBlank(textColumn("text")),
  id: optional(textColumn("id")),
  author: optional(textColumn("author")),
  term: optional(countColumn("term")),
  caseId: optional(textColumn("caseId")),
};

type FileKind = "table" | "pdf" | "court-listener" | "model" | "text";

export async function kindOfFile(file: DataFile): Promise<FileKind> {
  const { isZip, bytes } = await openContent(file, file.reading.limits);
  const { head, all } = await peek(bytes, HEAD_BYTES);
  await all.return();
  const start = Buffer.concat(head).toString("utf8", 0, HEAD_BYTES).trimStart();
  if (start.startsWith("%PDF-")) return "pdf";
  if (start.startsWith("{")) {
    if (start.includes(`"${MODEL_FORMAT}"`)) return "model";
    const isRecord = /"(?:resource_uri|plain_text|html_with_citations)"\s*:/.test(start);
    return isRecord && !/"text"\s*:/.test(start) ? "court-listener" : "table";
  }
  // A list in JSON, or JSON below a stray line, would otherwise pass as the text of one opinion.
  if (/^(?:\[\s*\{\s*"|.*\n+\{")/.test(start)) return "table";
  const hasHeader = /^(?:.{0,300}[,;\t])?"?text"?(?:[,;\t]|\r?\n)/i.test(start);
  return isZip || hasHeader || /\.[ct]sv(?:\.gz)?$/i.test(file.name) ? "table" : "text";
}

export async function readDocument(file: DataFile, kind: FileKind): Promise<string> {
  const limits = { bytes: MOST_DOCUMENT_BYTES, gzipUnpackedBytes: MOST_DOCUMENT_BYTES };
  const { bytes } = await openContent(file, { ...file.reading.limits, ...limits });
  if (kind === "pdf") {
    const chunks = [];
    for await (const chunk of bytes) chunks.push(chunk);
    return pdfText(new Uint8Array(Buffer.concat(chunks)), file.name);
  }
  let text = "";
  for await (const piece of decodeText(bytes, file.name)) text += piece;
  return kind === "court-listener" ? courtListenerText(text, file.name) : text;
}

async function* tableOpinions(file: DataFile): AsyncGenerator<Opinion> {
  const { batches } = await openRecords(file, FIELDS, file.reading);
  for await (const batch of batches) {
    for (const { row, values } of batch) {
      const { id = `${file.name}, row ${row}`, text = "", author, ...rest } = values;
      const isSigned = author !== undefined && !/^per[ _]curiam\.?$/i.test(author);
      const plain = withoutByline(normalizeTypography(text));
      yield { ...rest, id, text: plain, authors: isSigned ? [author] : [] };
    }
  }
}

async function caseOpinions(file: DataFile, kind: FileKind): Promise<Opinion[]> {
  const whole = await readDocument(file, kind);
  const parts = splitCase(whole);
  if (!parts.some(({ text }) => /\p{L}/u.test(text))) {
    const cause = "There is no text in this file. A scan must have its text recognised first.";
    throw new InputError("empty-file", cause, { place: { file: file.name } });
  }
  return parts.map((part, index) => ({
    ...part,
    id: parts.length === 1 ? file.name : `${file.name}#${index + 1}`,
    caseId: file.name,
    term: termOfSlip(whole),
  }));
}

/** A table's row is one opinion. Any other file is a case, and is split into its opinions. */
export async function readOpinions(files: DataFile[]): Promise<Opinion[]> {
  const opinions: Opinion[] = [];
  let characters = 0;
  for (const file of files) {
    const place = { file: file.name };
    const kind = await kindOfFile(file);
    if (kind === "model") {
      const cause = "This is a trained model. Give it by itself, as the signed opinions.";
      throw new InputError("misplaced-model", cause, { place });
    }
    const own = kind === "table" ? tableOpinions(file) : await caseOpinions(file, kind);
    for await (const opinion of own) {
      opinions.push(opinion);
      if ((characters += opinion.text.length) <= MOST_CHARACTERS) continue;
      const cause = "The opinions run past the limit of 300 million characters.";
      throw new InputError("file-too-large", cause, { place });
    }
  }
  return opinions;
}
