import { asPublished } from "@/lib/citations/published-database";
import { chunkCount } from "@/lib/analyses/chunks";
import { InputError } from "@/lib/errors";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { previewTable, type TablePreview } from "@/lib/tables/preview";
import type { TableSource } from "@/lib/tables/source";
import type { UserGrant } from "../access/grant";
import { connectionPool, database } from "../database/client";
import type { DataSet } from "../database/generated/client";

export type StoredFile = Pick<DataSet, "id" | "name" | "size" | "truth">;

export const STORED_FILE = { id: true, name: true, size: true, truth: true } as const;

export function dataSetNotFound(): InputError {
  return new InputError("hidden", "That data set was not found. It may have been deleted.");
}

/** Newest first, with any upload that was never finished. */
export function listDataSets({ user }: UserGrant): Promise<DataSet[]> {
  return database().dataSet.findMany({
    where: { ownerId: user.id },
    orderBy: { createdAt: "desc" },
  });
}

export async function ownDataSet({ user }: UserGrant, id: string): Promise<StoredFile> {
  const where = { id, ownerId: user.id, isComplete: true };
  const found = await database().dataSet.findFirst({ where, select: STORED_FILE });
  if (!found) throw dataSetNotFound();
  return found;
}

export async function previewDataSet(
  grant: UserGrant,
  id: string,
  sheet?: string,
): Promise<TablePreview> {
  const source = sourceFromDataSet(await ownDataSet(grant, id));
  const reading = { limits: DATA_FILE_LIMITS, sheet };
  return previewTable(asPublished({ ...source, reading }), reading);
}

export async function deleteDataSet({ user }: UserGrant, id: string): Promise<void> {
  const { count } = await database().dataSet.deleteMany({ where: { id, ownerId: user.id } });
  if (count === 0) throw dataSetNotFound();
}

/** The database finds the next chunk while one is being read. */
export function sourceFromDataSet({ id, name, size }: StoredFile): TableSource {
  // It asks pg itself, since Prisma would copy the bytes twice more.
  function fetchChunk(index: number): Promise<Buffer | undefined> {
    const chunk = connectionPool()
      .query<{ bytes: Buffer }>(
        `SELECT bytes FROM "DataChunk" WHERE "dataSetId" = $1 AND index = $2`,
        [id, index],
      )
      .then(({ rows }) => rows.at(0)?.bytes);
    // A reader that stops early never asks for it.
    chunk.catch(() => {});
    return chunk;
  }
  return {
    name,
    size,
    async *open() {
      let next = fetchChunk(0);
      for (let index = 1; index <= chunkCount(size); index++) {
        const bytes = await next;
        if (!bytes)
          throw new InputError("deleted", "This data set has been deleted.", {
            place: { file: name },
          });
        if (index < chunkCount(size)) next = fetchChunk(index);
        yield bytes;
      }
    },
  };
}
