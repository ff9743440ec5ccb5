import { fingerprint } from "@/lib/fingerprint";

export const FIRST_PREVIOUS_HASH = "0".repeat(64);

export interface AuditEntry {
  /** Counts from 1 within a matter. */
  sequence: number;
  /** An ISO instant. */
  at: string;
  actor: string;
  action: string;
  /** A sentence for the reader. It never holds a score. */
  detail: string;
  previousHash: string;
  hash: string;
}

export function hashAuditEntry(entry: Omit<AuditEntry, "hash">): string {
  const { sequence, at, actor, action, detail, previousHash } = entry;
  return fingerprint({ sequence, at, actor, action, detail, previousHash });
}

/** The place, counted from 1, of the first entry that was altered, removed or put in. */
export function findBrokenLink(entries: AuditEntry[]): number | null {
  const index = entries.findIndex(
    (entry, position) =>
      entry.sequence !== position + 1 ||
      entry.previousHash !== (entries[position - 1]?.hash ?? FIRST_PREVIOUS_HASH) ||
      entry.hash !== hashAuditEntry(entry),
  );
  return index < 0 ? null : index + 1;
}
