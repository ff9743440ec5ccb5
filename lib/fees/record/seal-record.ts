import { fingerprint } from "@/lib/fingerprint";
import type { AuditEntry } from "../audit-chain";
import {
  type Provenance,
  RECORD_FORMAT,
  RECORD_VERSION,
  type RecordContents,
  type Seal,
} from "./record";

export const SEALING_ACTION = "record.sealed";

export function digestParts(contents: RecordContents): Seal["digests"] {
  const parts = Object.entries(contents);
  return Object.fromEntries(parts.map(([part, value]) => [part, fingerprint([value])]));
}

/** The log's last entry says this, which ties the contents to the chain and marks its end. */
export function sealingDetail(digests: Seal["digests"]): string {
  return `Sealed a record whose contents have the digest ${fingerprint(digests)}.`;
}

export function sealRecord<Contents extends RecordContents>(
  contents: Contents,
  seal: Provenance & Pick<Seal, "digests"> & { audit: AuditEntry[] },
): Contents & Seal {
  const record = { format: RECORD_FORMAT, version: RECORD_VERSION, ...contents, ...seal } as const;
  return { ...record, fingerprint: fingerprint(record) };
}
