import { fingerprint } from "@/lib/fingerprint";
import { findBrokenLink } from "../../audit-chain";
import type { RecordContents, Seal, SealedRecord } from "../record";
import { digestParts, SEALING_ACTION, sealingDetail } from "../seal-record";
import type { Fault } from "./fault";

const SEAL_FIELDS: string[] = [
  "format",
  "version",
  "release",
  "methodVersion",
  "digests",
  "audit",
  "fingerprint",
] satisfies (keyof Seal)[];

export function checkFingerprint(
  { fingerprint: stated, ...rest }: Record<string, unknown>,
  cited?: string,
): Fault[] {
  const fault = (message: string): Fault[] => [{ path: "fingerprint", message }];
  let actual;
  try {
    actual = fingerprint(rest);
  } catch (error) {
    return fault(`The record has no canonical form. ${(error as Error).message}`);
  }
  if (actual !== stated) {
    return fault(`The record was changed after it was written: its contents now give ${actual}.`);
  }
  if (cited === undefined || cited.trim().toLowerCase() === actual) return [];
  return fault(`This is not the record that was cited: its fingerprint is ${actual}.`);
}

export function checkLog({ audit, digests }: SealedRecord): Fault[] {
  const broken = findBrokenLink(audit);
  if (broken !== null) {
    const message = `The audit log breaks at entry ${broken}: it was altered, or an entry was removed or put in.`;
    return [{ path: `audit[${broken - 1}]`, message }];
  }
  const last = audit.at(-1);
  if (last?.action !== SEALING_ACTION) {
    const message = `The audit log stops after entry ${audit.length}, before the record was sealed.`;
    return [{ path: "audit", message }];
  }
  if (last.detail === sealingDetail(digests)) return [];
  const message = `These are not the contents that entry ${audit.length} of the audit log sealed.`;
  return [{ path: "digests", message }];
}

export function checkDigests(record: SealedRecord): Fault[] {
  const parts = Object.entries(record).filter(([field]) => !SEAL_FIELDS.includes(field));
  const digests = digestParts(Object.fromEntries(parts) as unknown as RecordContents);
  return Object.keys(digests)
    .filter((part) => digests[part] !== record.digests[part])
    .map((path) => ({ path, message: "This part was changed after the record was sealed." }));
}
