import { randomBytes } from "node:crypto";
import { Secret, TOTP } from "otpauth";
import { hashToken } from "../sign-in/hash-token";

const RECOVERY_CODES = 10;

/** 80 bits, which is why a fast hash may store it. */
const RECOVERY_CODE_BYTES = 10;

export function authenticator(secret: string, email = ""): TOTP {
  return new TOTP({ issuer: "Meruit", label: email, secret: Secret.fromBase32(secret) });
}

/** The time step that a code belongs to, allowing the phone's clock to be a step out either way. */
export function stepOfCode(secret: string, typed: string): number | undefined {
  const token = tidyCode(typed);
  if (!/^\d{6}$/.test(token)) return undefined;
  const totp = authenticator(secret);
  const timestamp = Date.now();
  const drift = totp.validate({ token, timestamp, window: 1 });
  return drift === null ? undefined : totp.counter({ timestamp }) + drift;
}

export function newRecoveryCodes(): string[] {
  return Array.from({ length: RECOVERY_CODES }, () =>
    inGroups(toBase32(randomBytes(RECOVERY_CODE_BYTES)), "-"),
  );
}

export function hashRecoveryCode(typed: string): string {
  return hashToken(tidyCode(typed));
}

export function toBase32(bytes: Buffer): string {
  return Secret.fromHex(bytes.toString("hex")).base32;
}

export function inGroups(code: string, separator: string): string {
  return code.replace(/.{4}(?=.)/g, `$&${separator}`);
}

function tidyCode(typed: string): string {
  return typed.replace(/[\s-]/g, "").toUpperCase();
}
