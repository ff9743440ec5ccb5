import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { InputError, isInputError } from "@/lib/errors";
import { refuseUnknownMigrations } from "@/lib/server/database/migrate";
import {
  type BackupHeader,
  END_OF_TABLE,
  FORMAT_VERSION,
  headerSchema,
  labelSchema,
} from "./format";

const NEWLINE = 0x0a;

/** PostgreSQL can't send a longer row, so a longer line is no backup's. */
const LONGEST_LINE_BYTES = 2 ** 30;

export interface Backup {
  header: BackupHeader;
  /** The rows of the next table. */
  nextTable(): AsyncGenerator<Buffer>;
  /** Reads to the end, where gzip keeps the checksum of all that came before. */
  confirmIntact(): Promise<void>;
}

export async function readBackup(source: Readable): Promise<Backup> {
  const lines = splitLines(pipeline(source, createGunzip(), () => {}));
  const header = await readHeader(lines);
  refuseUnknownMigrations(header.migrations, "This backup");

  const nextLine = (): Promise<Buffer | undefined> =>
    lines.next().then(
      ({ value }) => value,
      () => Promise.reject(damaged()),
    );
  return {
    header,
    async *nextTable() {
      for (;;) {
        const line = await nextLine();
        if (!line) throw damaged();
        if (line.equals(END_OF_TABLE)) return;
        yield line;
      }
    },
    async confirmIntact() {
      if (await nextLine()) throw damaged();
    },
  };
}

export function damaged(): InputError {
  return new InputError(
    "damaged-backup",
    "The backup is damaged or cut short. Nothing was changed.",
  );
}

async function readHeader(lines: AsyncGenerator<Buffer, undefined>): Promise<BackupHeader> {
  try {
    const header: unknown = JSON.parse(String((await lines.next()).value));
    if (labelSchema.parse(header).version <= FORMAT_VERSION) return headerSchema.parse(header);
    throw new InputError("newer-release", "This backup needs a newer release of Meruit.");
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError("not-a-backup", "This file is not a Meruit backup, or it is damaged.");
  }
}

/** On bytes, because `readline` also ends a line at characters that a firm's text may hold. */
async function* splitLines(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer, undefined> {
  let pieces: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start) + 1) > 0; start = end) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]);
      pieces = [];
      length = 0;
    }
    pieces.push(chunk.subarray(start));
    length += chunk.length - start;
    if (length > LONGEST_LINE_BYTES) throw damaged();
  }
}
