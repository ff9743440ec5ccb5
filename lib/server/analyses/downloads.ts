import { promisify } from "node:util";
import { gunzip, gzipSync } from "node:zlib";
import { CHUNK_BYTES } from "@/lib/analyses/chunks";
import { csvRows, type Findings, RESULT_FILE } from "@/lib/analyses/findings";
import { writeCsvForExcel } from "@/lib/tables/write-csv";
import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import type { ResultChunk } from "../database/generated/client";
import { ownRuns } from "./analysis-runs";

/** Packed by the worker and kept apart from the run, so that no page loads or builds them. */
export async function packDownloads(
  runId: string,
  { result, tables, attachments }: Findings,
): Promise<ResultChunk[]> {
  const pack = (fileName: string, text: string): ResultChunk[] => {
    const bytes = Buffer.from(text);
    const chunks = [];
    for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
      const packed = gzipSync(bytes.subarray(start, start + CHUNK_BYTES), { level: 1 });
      chunks.push({ runId, fileName, index: chunks.length, bytes: packed });
    }
    return chunks;
  };
  const attached = [];
  for await (const { name, value } of attachments?.() ?? [])
    attached.push(...pack(name, JSON.stringify(value)));
  return [
    ...attached,
    ...pack(RESULT_FILE, `${JSON.stringify(result)}\n`),
    ...tables.flatMap((table) => pack(`${table.name}.csv`, writeCsvForExcel(csvRows(table)))),
  ];
}

/** Null if there is no such file, or the run is another's. */
export async function openDownload(
  grant: UserGrant,
  runId: string,
  fileName: string,
): Promise<ReadableStream<Uint8Array> | null> {
  if ((await database().run.count({ where: { ...ownRuns(grant), id: runId } })) === 0) return null;
  const count = await database().resultChunk.count({ where: { runId, fileName } });
  if (count === 0) return null;
  let index = 0;
  return new ReadableStream({
    async pull(controller) {
      const where = { runId_fileName_index: { runId, fileName, index } };
      const { bytes } = await database().resultChunk.findUniqueOrThrow({ where });
      controller.enqueue(await promisify(gunzip)(bytes));
      if (++index === count) controller.close();
    },
  });
}
