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
  const { id } = grant.matter;
  return database().$transaction(async (db) => {
    await lockMatter(db, id);
    const matter = await db.matter.findUniqueOrThrow({ where: { id } });
    if (!permits(grant.permission, grant.roles, matter.stage)) {
      throw new InputError("wrong-stage", "The matter has just moved on. Reload the page.");
    }
    return apply(changeBy(db, matter, grant.user));
  });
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
