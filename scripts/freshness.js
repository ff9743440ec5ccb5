import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { root } from "./run.js";

const SOURCES = [
  ...["app", "cli", "lib", "prisma", "public", "scripts", "workers"],
  ...["next.config.ts", "postcss.config.js", "proxy.ts", "tsconfig.json"],
  ...["package.json", "package-lock.json"],
];
const GENERATED = path.join("lib", "server", "database", "generated");
const STAMP = path.join(root, "dist", "built-from");

/** By content, since a checkout or a copy changes every file's date. */
export function sourceFingerprint() {
  const hash = createHash("sha256");
  for (const file of SOURCES.flatMap(filesUnder)) {
    hash.update(`${file}\0`).update(readFileSync(path.join(root, file)));
  }
  return hash.digest("hex");
}

/** @param {string} fingerprint */
export function markBuilt(fingerprint) {
  writeFileSync(STAMP, fingerprint);
}

export function buildIsFresh() {
  const outputs = [STAMP, path.join(root, ".next", "BUILD_ID"), path.join(root, GENERATED)];
  return outputs.every(existsSync) && readFileSync(STAMP, "utf8") === sourceFingerprint();
}

/** Whether node_modules holds each package that the lock file requires, at its version. */
export function packagesAreFresh() {
  const installedFile = path.join("node_modules", ".package-lock.json");
  if (!existsSync(path.join(root, installedFile))) return false;
  const installed = packagesIn(installedFile);
  return Object.entries(packagesIn("package-lock.json")).every(
    ([place, { version, optional }]) => !place || optional || installed[place]?.version === version,
  );
}

/**
 * @param {string} lockFile
 * @returns {Record<string, { version: string, optional?: boolean }>}
 */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(path.join(root, lockFile), "utf8")).packages;
}

/**
 * @param {string} entry
 * @returns {string[]}
 */
function filesUnder(entry) {
  const found = statSync(path.join(root, entry), { throwIfNoEntry: false });
  if (!found || entry === GENERATED) return [];
  if (!found.isDirectory()) return [entry];
  return readdirSync(path.join(root, entry))
    .sort()
    .flatMap((name) => filesUnder(path.join(entry, name)));
}
