import type { DistributionPart } from "@/lib/fees/ledger/distribute-reserve";
import type { RecordedDistribution } from "@/lib/fees/record/record";
import type { Database } from "../database/client";
import { fromJson } from "../database/json";

export async function recordedDistributions(
  db: Database,
  matterId: string,
): Promise<RecordedDistribution[]> {
  const rows = await db.distribution.findMany({ where: { matterId }, orderBy: { number: "asc" } });
  return rows.map(({ number, createdAt, cents, reason, parts }) => ({
    number,
    at: createdAt.toISOString(),
    cents: Number(cents),
    reason,
    parts: fromJson<DistributionPart[]>(parts),
  }));
}
