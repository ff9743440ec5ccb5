import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import type { Matter } from "../database/generated/client";

const LISTED = {
  id: true,
  caption: true,
  docketNumber: true,
  stage: true,
  simulated: true,
} as const;

/** Leaves out any matter in which the admin has belonged to a firm: there they are no admin. */
export function listMattersForAdmin({
  user,
}: UserGrant<"admin">): Promise<Pick<Matter, keyof typeof LISTED>[]> {
  return database().matter.findMany({
    where: { memberships: { none: { userId: user.id, role: "firm" } } },
    select: LISTED,
    orderBy: { caption: "asc" },
  });
}
