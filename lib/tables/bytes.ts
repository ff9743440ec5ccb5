import { InputError } from "@/lib/errors";
import type { FileLimits } from "@/lib/limits";
import { peek } from "./peek";
import { fileTooLarge } from "./sheet";
import type { TableSource } from "./source";

/** Small enough that a batch of rows dies young, whatever size the source hands over. */
const PIECE_BYTES = 64 * 1024;
const GZIP_SIGNATURE = [0x1f, 0x8b];
const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];
const OLD_OFFICE =
  "The file is locked with a password, or is in an old Office format such as .xls. Save a copy without a password, as .xlsx or CSV UTF-8.";

export interface Content {
  isZip: boolean;
  bytes: AsyncIterable<Uint8Array>;
}

/** The file's bytes within its limits, unpacked if gzipped. Its name says nothing of its kind. */
export async function openContent(source: TableSource, limits: FileLimits): Promise<Content> {
  const storedTooLarge = (): InputError => fileTooLarge(source.name, "is", limits.bytes);
  const unpackedTooLarge = (): InputError =>
    fileTooLarge(source.name, "unpacks to", limits.gzipUnpackedBytes);

  if ((source.size ?? 0) > limits.bytes) throw storedTooLarge();
  let content = await peek(inPieces(source.open(), limits.bytes, storedTooLarge), 4);
  if (startsWith(content.head, GZIP_SIGNATURE)) {
    const unpacked = gunzip(content.all, source.name);
    content = await peek(inPieces(unpacked, limits.gzipUnpackedBytes, unpackedTooLarge), 4);
  }
  if (startsWith(content.head, OLD_OFFICE_SIGNATURE)) {
    await content.all.return();
    throw new InputError("old-format", OLD_OFFICE, { place: { file: source.name } });
  }
  return { isZip: startsWith(content.head, ZIP_SIGNATURE), bytes: content.all };
}

function startsWith(head: Uint8Array[], signature: number[]): boolean {
  const bytes = Buffer.concat(head, signature.length);
  return signature.every((byte, index) => bytes[index] === byte);
}

async function* inPieces(
  chunks: AsyncIterable<Uint8Array>,
  limit: number,
  refusal: () => InputError,
): AsyncGenerator<Uint8Array> {
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    if (total > limit) throw refusal();
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      yield chunk.subarray(start, start + PIECE_BYTES);
    }
  }
}

async function* gunzip(
  packed: AsyncIterable<Uint8Array>,
  file: string,
): AsyncGenerator<Uint8Array> {
  const { createGunzip } = await import("node:zlib");
  const { pipeline } = await import("node:stream");
  try {
    // A fault anywhere in the pipeline comes out of its last stream, so the callback has no work.
    yield* pipeline(packed, createGunzip({ chunkSize: PIECE_BYTES }), () => {});
  } catch (error) {
    if (!String((error as NodeJS.ErrnoException).code).startsWith("Z_")) throw error;
    throw new InputError("damaged-file", "The gzipped file is damaged or cut short.", {
      place: { file },
    });
  }
}
