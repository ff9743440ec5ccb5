import { randomBytes } from "node:crypto";
import { authorize } from "@/lib/server/access/grant";
import type { Access } from "@/lib/server/access/rules";
import { database } from "@/lib/server/database/client";
import { hashToken } from "@/lib/server/sign-in/hash-token";

export function newAddress(role: string) {
  return `${role}-${randomBytes(4).toString("hex")}@example.test`;
}

export async function makeUser(roles: { isAdmin?: boolean; isMaster?: boolean } = {}) {
  return (await database().user.create({ data: { email: newAddress("user"), ...roles } })).email;
}

/** The grant that the user's request would get. Throws if it would be refused. */
export async function grantFor<Level extends Access>(
  access: Level,
  email: string,
  matterId?: string,
) {
  const user = await database().user.findUniqueOrThrow({ where: { email } });
  const grant = await authorize(
    access,
    { user, sessionKey: "", lacksSecondFactor: false },
    matterId,
  );
  if (typeof grant === "string") throw new Error(`${access} was refused: ${grant}`);
  return grant;
}

/** A signed-in session, for tests that are not about signing in. */
export async function sessionCookie(email: string) {
  const value = randomBytes(32).toString("hex");
  await database().session.create({
    data: {
      sessionToken: hashToken(value),
      expires: new Date(Date.now() + 3_600_000),
      user: { connect: { email } },
    },
  });
  return { name: "authjs.session-token", value };
}
