// Every setting is read when it is asked for: `next build` has none, and a command learns some of
// them only after it has opened the database. docs/operations.md describes each.
import { homedir } from "node:os";
import path from "node:path";
import { InputError } from "@/lib/errors";

const LOOPBACK_NAMES = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;

export function isLoopback(hostname: string): boolean {
  return LOOPBACK_NAMES.test(hostname);
}

export function hasSetting(name: "DATABASE_URL" | "MERUIT_URL"): boolean {
  return Boolean(process.env[name]);
}

export function databaseUrl(): string {
  return required("DATABASE_URL");
}

/** The origin that people reach, with no trailing slash. Links in mail and cookies depend on it. */
export function publicUrl(): string {
  const address = URL.parse(required("MERUIT_URL"));
  if (!address || !/^https?:$/.test(address.protocol) || address.pathname !== "/") {
    throw badSetting("MERUIT_URL must be an address with no path, like https://fees.example.org.");
  }
  return address.origin;
}

/** False as soon as people reach the server from other machines. */
export function isLocalhost(): boolean {
  return isLoopback(new URL(publicUrl()).hostname);
}

export function authSecret(): string {
  return required("AUTH_SECRET");
}

/** Without it, mail goes to the server's console. */
export function smtpUrl(): string | undefined {
  const address = process.env.SMTP_URL;
  if (address && !/^smtps?:$/.test(URL.parse(address)?.protocol ?? "")) {
    throw badSetting("SMTP_URL must look like smtps://user:password@mail.example.org.");
  }
  return address || undefined;
}

export function mailFrom(): string {
  return process.env.MAIL_FROM || `Meruit <meruit@${new URL(publicUrl()).hostname}>`;
}

/** The first user's address. Without it, they are given a placeholder. */
export function adminEmail(): string | undefined {
  return process.env.MERUIT_ADMIN_EMAIL || undefined;
}

/** How many proxies stand before the web server, each adding to X-Forwarded-For. */
export function trustedProxies(): number {
  return wholeNumber("MERUIT_TRUSTED_PROXIES") ?? 0;
}

export function logLevel(): string {
  return process.env.MERUIT_LOG_LEVEL || "info";
}

/** Where PostgreSQL's programs are, if they should not be searched for. */
export function postgresFolder(): string | undefined {
  return process.env.MERUIT_POSTGRES_BIN || undefined;
}

export function defaultDataFolder(): string {
  if (process.env.MERUIT_DATA_DIR) return process.env.MERUIT_DATA_DIR;
  if (process.getuid?.() === 0) return "/var/lib/meruit";
  return path.join(process.env.XDG_DATA_HOME || path.join(homedir(), ".local", "share"), "meruit");
}

function required(name: string): string {
  const value = process.env[name];
  if (!value) throw badSetting(`${name} is not set.`);
  return value;
}

function wholeNumber(name: string): number | undefined {
  const text = process.env[name];
  if (!text) return undefined;
  if (!/^\d+$/.test(text)) throw badSetting(`${name} must be a whole number.`);
  return Number(text);
}

function badSetting(cause: string): InputError {
  return new InputError("bad-setting", cause);
}
