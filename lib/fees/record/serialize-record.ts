import canonicalize from "canonicalize";
import type { SealedRecord } from "./record";

/** RFC 8785 canonical form, so that one record is always the same bytes. */
export function serializeRecord(record: SealedRecord): string {
  return `${canonicalize(record)}\n`;
}
