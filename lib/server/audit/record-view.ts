import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { appendAuditEntry, lockMatter } from "./append-audit-entry";

/** Enters a look at sealed material in the audit log, before the material is sent. */
export async function recordView(grant: MatterGrant, what: string): Promise<void> {
  await database().$transaction(async (transaction) => {
    await lockMatter(transaction, grant.matter.id);
    await appendAuditEntry(transaction, grant.matter.id, {
      actor: grant.user.email,
      action: "sealed.viewed",
      detail: `Viewed sealed material (${what}) as ${grant.role}.`,
    });
  });
}
