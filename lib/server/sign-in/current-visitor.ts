import { cache } from "react";
import type { Visitor } from "../access/grant";
import { database } from "../database/client";
import type { Session, User } from "../database/generated/client";
import { isLocalhost } from "../settings";
import { auth } from "./auth";

/** Read afresh for each request, so that disabling a user takes effect at once. */
export const currentVisitor = cache(async (): Promise<Visitor | null> => {
  const session = (await auth()) as unknown as (Session & { user: User }) | null;
  if (!session || session.user.disabledAt) return null;
  const { id, email, name, isAdmin, isMaster } = session.user;
  return {
    user: { id, email, name, isAdmin, isMaster },
    sessionKey: session.sessionToken,
    lacksSecondFactor: !session.secondFactorAt && (await needsSecondFactor(session.user)),
  };
});

async function needsSecondFactor(user: User): Promise<boolean> {
  if (user.totpConfirmedAt) return true;
  if (isLocalhost()) return false;
  if (user.isAdmin || user.isMaster) return true;
  const where = { userId: user.id, role: "master", removedAt: null } as const;
  return (await database().membership.count({ where })) > 0;
}
