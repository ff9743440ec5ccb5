import { FIRST_PREVIOUS_HASH, hashAuditEntry } from "@/lib/fees/audit-chain";
import type { Database } from "../database/client";

export interface AuditEvent {
  actor: string;
  action: string;
  /** A sentence. It must hold no score. */
  detail: string;
}

/** Makes every other change to the matter wait until this transaction ends. */
export async function lockMatter(transaction: Database, matterId: string): Promise<void> {
  await transaction.$queryRaw`SELECT 1 FROM "Matter" WHERE id = ${matterId} FOR NO KEY UPDATE`;
}

/** The transaction must hold the matter's lock, which keeps the chain in one line. */
export async function appendAuditEntry(
  transaction: Database,
  matterId: string,
  event: AuditEvent,
): Promise<void> {
  const last = await transaction.auditEntry.findFirst({
    where: { matterId },
    orderBy: { sequence: "desc" },
    select: { sequence: true, hash: true },
  });
  const entry = {
    ...event,
    sequence: (last?.sequence ?? 0) + 1,
    at: new Date().toISOString(),
    previousHash: last?.hash ?? FIRST_PREVIOUS_HASH,
  };
  await transaction.auditEntry.createMany({
    data: { ...entry, matterId, hash: hashAuditEntry(entry) },
  });
}
