import type { Database } from "../database/client";

/** Names by id, those struck from the roster included: old questions and exclusions still name them. */
export async function namesIn(db: Database, matterId: string): Promise<(id: string) => string> {
  const everyone = await db.participant.findMany({
    where: { matterId },
    select: { id: true, name: true },
  });
  const names = new Map(everyone.map(({ id, name }) => [id, name]));
  return (id) => names.get(id)!;
}
