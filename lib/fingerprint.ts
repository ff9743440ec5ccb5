import { createHash } from "node:crypto";
import canonicalize from "canonicalize";

/** The hex SHA-256 of a value in RFC 8785 canonical form. */
export function fingerprint(value: object): string {
  return createHash("sha256")
    .update(canonicalize(value) ?? "")
    .digest("hex");
}

/** A seed that nobody picked: the first 48 bits of the value's fingerprint. */
export function seedFrom(value: object): number {
  return Number.parseInt(fingerprint(value).slice(0, 12), 16);
}
