import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { CHUNK_BYTES } from "@/lib/analyses/chunks";
import { csvRows, type Findings, RESULT_FILE } from "@/lib/analyses/findings";
import { jsonPieces } from "@/lib/json-pieces";
import { type CsvRow, writeCsv, writeCsvForExcel } from "@/lib/tables/write-csv";
import type { ResultChunk } from "../database/generated/client";

const ROWS_AT_A_TIME = 1000;

/** Packed by the worker and kept apart from the run, so that no page loads or builds them. */
export async function packDownloads(
  runId: string,
  { result, tables, attachments }: Findings,
): Promise<ResultChunk[]> {
  const chunks: Promise<ResultChunk>[] = [];
  async function pack(fileName: string, pieces: Iterable<string>): Promise<void> {
    let index = 0;
    for (const bytes of inChunks(pieces)) {
      // One chunk is squeezed on another thread while the next is being written.
      await chunks.at(-1);
      const place = { runId, fileName, index: index++ };
      chunks.push(
        promisify(gzip)(bytes, { level: 1, chunkSize: 256 * 1024 }).then((packed) => ({
          ...place,
          bytes: new Uint8Array(packed),
        })),
      );
    }
  }
  for await (const { name, value } of attachments?.() ?? [])
    await pack(name, [JSON.stringify(value)]);
  await pack(RESULT_FILE, jsonLine(result));
  for (const table of tables) await pack(`${table.name}.csv`, csvPieces(csvRows(table)));
  return Promise.all(chunks);
}

function* jsonLine(value: object): Generator<string> {
  yield* jsonPieces(value);
  yield "\n";
}

function* csvPieces(rows: CsvRow[]): Generator<string> {
  for (let start = 0; start < rows.length; start += ROWS_AT_A_TIME) {
    yield (start === 0 ? writeCsvForExcel : writeCsv)(rows.slice(start, start + ROWS_AT_A_TIME));
  }
}

function* inChunks(pieces: Iterable<string>): Generator<Buffer> {
  let text = "";
  for (const piece of pieces) {
    text += piece;
    if (text.length < CHUNK_BYTES) continue;
    yield* slices(Buffer.from(text));
    text = "";
  }
  yield* slices(Buffer.from(text));
}

function* slices(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}
