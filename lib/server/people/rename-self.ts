import type { UserGrant } from "../access/grant";
import { database } from "../database/client";

export async function renameSelf({ user }: UserGrant<"user">, name: string): Promise<void> {
  await database().user.update({ where: { id: user.id }, data: { name } });
}
