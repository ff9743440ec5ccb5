import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import { beginChange } from "../matters/change-matter";
import { followSigner } from "../proposals/follow-signer";

export function renameSelf({ user }: UserGrant<"user">, name: string): Promise<void> {
  return database().$transaction(async (db) => {
    await db.user.update({ where: { id: user.id }, data: { name } });
    const signed = await db.membership.findMany({
      where: { userId: user.id, role: "master", removedAt: null, matter: { stage: "proposed" } },
      orderBy: { matterId: "asc" },
    });
    for (const { matterId } of signed) await followSigner(await beginChange(db, matterId, user));
  });
}
