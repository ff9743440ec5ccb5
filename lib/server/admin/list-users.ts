import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import type { User } from "../database/generated/client";

const USERS_SHOWN = 50;

const LISTED = {
  id: true,
  email: true,
  isAdmin: true,
  isMaster: true,
  emailVerified: true,
  disabledAt: true,
  totpConfirmedAt: true,
} as const;

export type ListedUser = Pick<User, keyof typeof LISTED>;

/** Admins and special masters come first. */
export async function listUsers(
  _grant: UserGrant<"admin">,
  search: string,
): Promise<{ users: ListedUser[]; total: number }> {
  // Prisma passes the text into a LIKE pattern as it is.
  const literal = search
    .trim()
    .toLowerCase()
    .replace(/[\\%_]/g, "\\$&")
    .replaceAll("\0", "");
  const where = { email: { contains: literal } };
  const [users, total] = await Promise.all([
    database().user.findMany({
      where,
      select: LISTED,
      orderBy: [{ isAdmin: "desc" }, { isMaster: "desc" }, { email: "asc" }],
      take: USERS_SHOWN,
    }),
    database().user.count({ where }),
  ]);
  return { users, total };
}

export function findUser(_grant: UserGrant<"admin">, id: string): Promise<ListedUser | null> {
  return database().user.findUnique({ where: { id }, select: LISTED });
}
