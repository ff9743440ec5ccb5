import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import { ownRuns } from "./analysis-runs";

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
