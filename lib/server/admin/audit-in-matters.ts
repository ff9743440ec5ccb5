import { appendAuditEntry, type AuditEvent, lockMatter } from "../audit/append-audit-entry";
import type { Database } from "../database/client";

/** What is done to an account bears on each matter that it belongs to, so each one logs it. */
export async function auditInMattersOf(
  transaction: Database,
  userId: string,
  event: AuditEvent,
): Promise<void> {
  const memberships = await transaction.membership.findMany({
    where: { userId, removedAt: null },
    // One order for all who lock several matters, so that none waits on another forever.
    orderBy: { matterId: "asc" },
  });
  for (const { matterId } of memberships) {
    await lockMatter(transaction, matterId);
    await appendAuditEntry(transaction, matterId, event);
  }
}
