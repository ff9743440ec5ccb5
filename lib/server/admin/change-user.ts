import { InputError } from "@/lib/errors";
import type { UserGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import type { User } from "../database/generated/client";
import { log } from "../log";
import { resetSecondFactor } from "../second-factor/reset-second-factor";
import { auditInMattersOf } from "./audit-in-matters";

export type Roles = Pick<User, "isAdmin" | "isMaster">;

export function setRoles(grant: UserGrant<"admin">, userId: string, roles: Roles): Promise<void> {
  return changeUser(grant, userId, async (db, user) => {
    if (!roles.isAdmin) refuseSelf(grant, user, "Another admin must remove your admin role.");
    await db.user.update({ where: { id: userId }, data: roles });
    log.info({ userId, by: grant.user.id, ...roles }, "A user's roles were set");
  });
}

export function setDisabled(
  grant: UserGrant<"admin">,
  userId: string,
  disabled: boolean,
): Promise<void> {
  return changeUser(grant, userId, async (db, user) => {
    refuseSelf(grant, user, "Another admin must disable your account.");
    if (disabled === (user.disabledAt !== null)) return;
    await auditInMattersOf(db, userId, {
      actor: grant.user.email,
      action: disabled ? "user.disabled" : "user.enabled",
      detail: `${disabled ? "Disabled" : "Enabled"} the account of ${user.email}.`,
    });
    await db.user.update({
      where: { id: userId },
      data: { disabledAt: disabled ? new Date() : null },
    });
    await db.session.deleteMany({ where: { userId } });
    await db.verificationToken.deleteMany({ where: { identifier: user.email } });
    log.info({ userId, by: grant.user.id, disabled }, "A user's access was changed");
  });
}

export function resetByAdmin(grant: UserGrant<"admin">, userId: string): Promise<void> {
  return changeUser(grant, userId, (db, user) => {
    refuseSelf(grant, user, "Another admin must reset your second factor.");
    return resetSecondFactor(db, user, grant.user.email);
  });
}

/** Admins take turns, so that two who remove each other at once still leave one. */
function changeUser(
  grant: UserGrant<"admin">,
  userId: string,
  change: (db: Database, user: User) => Promise<void>,
): Promise<void> {
  return database().$transaction(async (db) => {
    await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('change-user'))`;
    const stillAdmin = { id: grant.user.id, isAdmin: true, disabledAt: null };
    const user = await db.user.findUnique({ where: { id: userId } });
    if (!user || !(await db.user.count({ where: stillAdmin }))) {
      throw new InputError("hidden", "That user was not found, or is not yours to change.");
    }
    await change(db, user);
  });
}

function refuseSelf(grant: UserGrant<"admin">, user: User, message: string): void {
  if (user.id === grant.user.id) throw new InputError("own-account", message);
}
