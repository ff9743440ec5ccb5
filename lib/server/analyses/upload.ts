import { CHUNK_BYTES, chunkCount } from "@/lib/analyses/chunks";
import { InputError } from "@/lib/errors";
import {
  DATA_FILE_LIMITS,
  formatBytes,
  MAX_DATA_SETS_PER_USER,
  MAX_STORED_BYTES_PER_USER,
} from "@/lib/limits";
import { fileTooLarge, emptyFile } from "@/lib/tables/sheet";
import type { UserGrant } from "../access/grant";
import { connectionPool, database } from "../database/client";
import { dataSetNotFound, STORED_FILE, type StoredFile } from "./data-sets";

const ABANDONED_AFTER_MILLISECONDS = 24 * 3600 * 1000;

/** Checks every limit before a byte is sent, and gives the id to send the chunks to. */
export async function beginUpload(
  { user }: UserGrant,
  file: { name: string; size: number; truth?: string },
): Promise<string> {
  if (file.size === 0) throw emptyFile(file.name);
  if (file.size > DATA_FILE_LIMITS.bytes)
    throw fileTooLarge(file.name, "is", DATA_FILE_LIMITS.bytes);
  const ownerId = user.id;
  return database().$transaction(async (db) => {
    // Uploads that begin together take turns, or each would see room for itself.
    await db.$executeRaw`SELECT FROM "User" WHERE id = ${ownerId} FOR NO KEY UPDATE`;
    const longAgo = new Date(Date.now() - ABANDONED_AFTER_MILLISECONDS);
    await db.dataSet.deleteMany({
      where: { ownerId, isComplete: false, createdAt: { lt: longAgo } },
    });
    const kept = await db.dataSet.findMany({ where: { ownerId }, select: { size: true } });
    const total = kept.reduce((sum, { size }) => sum + size, file.size);
    if (kept.length >= MAX_DATA_SETS_PER_USER || total > MAX_STORED_BYTES_PER_USER) {
      const cause = `You may keep ${MAX_DATA_SETS_PER_USER} data sets, of ${formatBytes(MAX_STORED_BYTES_PER_USER)} in all. Delete some to make room.`;
      throw new InputError("storage-full", cause);
    }
    return (await db.dataSet.create({ data: { ...file, ownerId } })).id;
  });
}

/** Chunks may come in any order, and one that is sent again changes nothing. */
export async function storeChunk(
  { user }: UserGrant,
  id: string,
  index: number,
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
): Promise<void> {
  const upload = await database().dataSet.findFirst({ where: { id, ownerId: user.id } });
  if (!upload) throw dataSetNotFound();
  const wrongSize = new InputError("bad-chunk", "Part of the file did not arrive as it was sent.");
  if (!Number.isInteger(index) || index < 0 || index >= chunkCount(upload.size)) throw wrongSize;

  const bytes = Buffer.alloc(Math.min(CHUNK_BYTES, upload.size - index * CHUNK_BYTES));
  let filled = 0;
  for await (const piece of body) {
    if (filled + piece.length > bytes.length) throw wrongSize;
    bytes.set(piece, filled);
    filled += piece.length;
  }
  if (filled < bytes.length) throw wrongSize;
  await connectionPool().query(
    `INSERT INTO "DataChunk" ("dataSetId", index, bytes)
     SELECT id, $2, $3 FROM "DataSet" WHERE id = $1 FOR KEY SHARE ON CONFLICT DO NOTHING`,
    [id, index, bytes],
  );
}

export async function finishUpload({ user }: UserGrant, id: string): Promise<StoredFile> {
  const where = { id, ownerId: user.id };
  const upload = await database().dataSet.findFirst({ where, include: { _count: true } });
  if (!upload) throw dataSetNotFound();
  if (upload._count.chunks < chunkCount(upload.size)) {
    throw new InputError("incomplete-upload", "Part of the file did not arrive. Upload it again.");
  }
  return database().dataSet.update({ where, data: { isComplete: true }, select: STORED_FILE });
}
