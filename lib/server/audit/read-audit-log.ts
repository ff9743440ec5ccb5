import type { AuditEntry } from "@/lib/fees/audit-chain";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";

export async function auditChain(db: Database, matterId: string): Promise<AuditEntry[]> {
  const rows = await db.auditEntry.findMany({
    where: { matterId },
    orderBy: { sequence: "asc" },
    omit: { matterId: true },
  });
  return rows.map((row) => ({ ...row, at: row.at.toISOString() }));
}

export function readAuditLog(grant: MatterGrant<"matter.oversee">): Promise<AuditEntry[]> {
  return auditChain(database(), grant.matter.id);
}
