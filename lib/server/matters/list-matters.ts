import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import type { Matter, Role } from "../database/generated/client";

export interface ListedMatter {
  matter: Matter;
  role: Role;
  participant: { name: string } | null;
}

export function listMatters({ user }: UserGrant): Promise<ListedMatter[]> {
  return database().membership.findMany({
    where: { userId: user.id, removedAt: null },
    orderBy: { matter: { createdAt: "desc" } },
    select: { matter: true, role: true, participant: { select: { name: true } } },
  });
}
