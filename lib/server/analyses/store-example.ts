import type { Example } from "@/lib/analyses/analysis";
import { CHUNK_BYTES, chunkCount } from "@/lib/analyses/chunks";
import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import type { ChosenFile } from "./analysis-runs";
import { STORED_FILE, type StoredFile } from "./data-sets";
import { beginUpload, finishUpload, storeChunk } from "./upload";

/** An example becomes data sets like any others. Loading it again reuses them. */
export async function storeExample(
  grant: UserGrant,
  { files, truth }: Example,
): Promise<ChosenFile[]> {
  const chosen = [];
  for (const { input, name, text } of files) {
    chosen.push({ input, ...(await storeOnce(grant, name, Buffer.from(text), truth)) });
  }
  return chosen;
}

async function storeOnce(
  grant: UserGrant,
  name: string,
  bytes: Buffer,
  truth: string,
): Promise<StoredFile> {
  const file = { name, size: bytes.length, truth };
  const where = { ...file, ownerId: grant.user.id, isComplete: true };
  const kept = await database().dataSet.findFirst({ where, select: STORED_FILE });
  if (kept) return kept;
  const id = await beginUpload(grant, file);
  for (let index = 0; index < chunkCount(bytes.length); index++) {
    await storeChunk(grant, id, index, [
      bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES),
    ]);
  }
  return finishUpload(grant, id);
}
