import { crc32 } from "node:zlib";
import { Parser } from "saxen";
import yauzl from "yauzl";
import { InputError } from "@/lib/errors";
import { type FileLimits, formatBytes, MAX_XLSX_HELD_BYTES } from "@/lib/limits";

export type Attributes = Record<string, string | undefined>;

/** Element names come without their namespace prefix. */
export interface XmlHandlers {
  open(name: string, attributes: () => Attributes, decode: (text: string) => string): void;
  close?(name: string): void;
  text?(text: string): void;
}

export interface Archive {
  text(path: string): AsyncGenerator<string>;
  /** Streams a part through the handlers, and yields after each piece of it. */
  scan(path: string, handlers: XmlHandlers): AsyncGenerator<void>;
  /** For a part whose content is kept. */
  scanAll(path: string, handlers: XmlHandlers): Promise<void>;
}

const MAX_PARTS = 10_000;
/** Far more than the 32,767 characters that Excel allows in a cell. */
const MAX_CELL_XML = 2_000_000;

export function notAWorkbook(file: string): InputError {
  const cause =
    "The file is not an Excel workbook (.xlsx), or is damaged. Save it again as .xlsx or CSV.";
  return new InputError("damaged-file", cause, { place: { file } });
}

/** A zip's index is at its end, so the packed bytes are held; what they unpack to is streamed. */
export async function openArchive(
  bytes: AsyncIterable<Uint8Array>,
  file: string,
  limits: FileLimits,
): Promise<Archive> {
  function checkSize(what: string, size: number, limit: number): void {
    if (size <= limit) return;
    const cause = `${what} more than the ${formatBytes(limit)} allowed. Save the sheet as CSV.`;
    throw new InputError("file-too-large", cause, { place: { file } });
  }

  const chunks = [];
  let packedBytes = 0;
  for await (const chunk of bytes) {
    packedBytes += chunk.length;
    checkSize("The workbook is", packedBytes, MAX_XLSX_HELD_BYTES);
    chunks.push(chunk);
  }
  const { zip, parts } = await listParts(Buffer.concat(chunks), file);

  // The sizes can be trusted: yauzl stops a part that unpacks to more than it declared.
  const unpackedBytes = [...parts.values()].reduce((sum, part) => sum + part.uncompressedSize, 0);
  checkSize("The workbook unpacks to", unpackedBytes, limits.xlsxUnpackedBytes);

  async function* partText(path: string): AsyncGenerator<string> {
    const part = parts.get(path.toLowerCase());
    if (!part) throw notAWorkbook(file);
    const decoder = new TextDecoder("utf-8", { fatal: true });
    let checksum = 0;
    try {
      const stream = await zip.openReadStreamPromise(part);
      for await (const chunk of stream) {
        checksum = crc32(chunk, checksum);
        yield decoder.decode(chunk, { stream: true });
      }
    } catch {
      throw notAWorkbook(file);
    }
    if (checksum !== part.crc32) throw notAWorkbook(file);
  }

  async function* scan(path: string, handlers: XmlHandlers): AsyncGenerator<void> {
    let sinceLastTag = 0;
    const parser = new Parser()
      .on("openTag", (name, attributes, decode) => {
        sinceLastTag = 0;
        handlers.open(localName(name), attributes, (text) => decodeXml(text, decode));
      })
      .on("closeTag", (name) => handlers.close?.(localName(name)))
      .on("text", (text, decode) => handlers.text?.(decodeXml(text, decode)))
      .on("error", () => {
        throw notAWorkbook(file);
      });
    for await (const text of partText(path)) {
      sinceLastTag += text.length;
      if (sinceLastTag > MAX_CELL_XML) throw notAWorkbook(file);
      parser.write(text);
      yield;
    }
    parser.end();
  }

  return {
    text: partText,
    scan,
    async scanAll(path, handlers) {
      const size = parts.get(path.toLowerCase())?.uncompressedSize ?? 0;
      checkSize("The workbook's text unpacks to", size, MAX_XLSX_HELD_BYTES);
      const pieces = scan(path, handlers);
      while (!(await pieces.next()).done);
    },
  };
}

async function listParts(
  buffer: Buffer,
  file: string,
): Promise<{ zip: yauzl.ZipFile; parts: Map<string, yauzl.Entry> }> {
  try {
    const zip = await yauzl.fromBufferPromise(buffer, { lazyEntries: true });
    if (zip.entryCount > MAX_PARTS) throw new RangeError("Too many parts");
    const parts = new Map<string, yauzl.Entry>();
    for await (const entry of zip.eachEntry()) parts.set(entry.fileName.toLowerCase(), entry);
    return { zip, parts };
  } catch {
    throw notAWorkbook(file);
  }
}

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** saxen cuts a character reference above U+FFFF to 16 bits, so those are decoded first. */
function decodeXml(text: string, decode: (text: string) => string): string {
  if (!text.includes("&")) return text;
  return decode(
    text.replace(/&#(\d{5,7}|x[\da-f]{5,6});/gi, (reference, digits: string) => {
      const codePoint = Number(`0${digits}`);
      return codePoint > 0xffff && codePoint <= 0x10ffff
        ? String.fromCodePoint(codePoint)
        : reference;
    }),
  );
}
