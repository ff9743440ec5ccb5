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

/** Holds one chunk at a time. It asks pg itself, since Prisma would copy the bytes twice more. */
export function sourceFromDataSet({ id, name, size }: StoredFile): TableSource {
  return {
    name,
    size,
    async *open() {
      for (let index = 0; index < chunkCount(size); index++) {
        const { rows } = await connectionPool().query<{ bytes: Buffer }>(
          `SELECT bytes FROM "DataChunk" WHERE "dataSetId" = $1 AND index = $2`,
          [id, index],
        );
        if (rows.length === 0) {
          throw new InputError("deleted", "This data set has been deleted.", {
            place: { file: name },
          });
        }
        yield rows[0].bytes;
      }
    },
  };
}
