import { InputError } from "@/lib/errors";
import type { MatterGrant } from "../access/grant";
import { permits } from "../access/rules";
import { appendAuditEntry, lockMatter } from "../audit/append-audit-entry";
import { type Database, database } from "../database/client";
import type { Matter } from "../database/generated/client";

export interface MatterChange {
  db: Database;
  /** As it stands under the lock. */
  matter: Matter;
  user: MatterGrant["user"];
  audit(action: string, detail: string): Promise<void>;
}

/**
 * One transaction for a change, its audit entry and its jobs. Changes to a matter take turns, and
 * the stage is checked again under the lock, so that no ballot slips in behind the close.
 */
export function changeMatter<Value>(
  grant: MatterGrant,
  apply: (change: MatterChange) => Promise<Value>,
): Promise<Value> {
  return database().$transaction(async (db) => {
    const change = await beginChange(db, grant.matter.id, grant.user);
    if (!permits(grant.permission, grant.roles, change.matter.stage)) {
      throw new InputError("wrong-stage", "The matter has just moved on. Reload the page.");
    }
    return apply(change);
  });
}

/** Takes the matter's lock, within the caller's transaction. */
export async function beginChange(
  db: Database,
  id: string,
  user: MatterGrant["user"],
): Promise<MatterChange> {
  await lockMatter(db, id);
  return changeBy(db, await db.matter.findUniqueOrThrow({ where: { id } }), user);
}

/** For a transaction that holds the matter's lock, or that made the matter. */
export function changeBy(db: Database, matter: Matter, user: MatterGrant["user"]): MatterChange {
  return {
    db,
    matter,
    user,
    audit: (action, detail) =>
      appendAuditEntry(db, matter.id, { actor: user.email, action, detail }),
  };
}
