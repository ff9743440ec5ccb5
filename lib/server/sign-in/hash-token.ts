import { createHash } from "node:crypto";

/** Tokens are long and random, so a fast hash is enough to make a stolen table useless. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}
