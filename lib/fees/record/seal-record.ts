import { fingerprint } from "@/lib/fingerprint";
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
  seal: Provenance & Pick<Seal, "digests" | "audit">,
): Contents & Seal {
  const unsigned = { ...seal, format: RECORD_FORMAT, version: RECORD_VERSION } as const;
  const whole: Seal = { ...unsigned, fingerprint: fingerprint({ ...contents, ...unsigned }) };
  return { ...contents, ...whole };
}
