// Plain JavaScript, because `npm start` asks this before any package is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, realpathSync } from "node:fs";
import path from "node:path";

export const OLDEST_POSTGRES = 14;

/** Folders that hold one folder for each installed version: Debian, Red Hat, Homebrew, Postgres.app. */
const VERSIONED_PARENTS = [
  { parent: "/usr/lib/postgresql", name: /^\d+$/ },
  { parent: "/usr", name: /^pgsql-\d+$/ },
  { parent: "/opt/homebrew/opt", name: /^postgresql/ },
  { parent: "/usr/local/opt", name: /^postgresql/ },
  { parent: "/Applications/Postgres.app/Contents/Versions", name: /^\d+$/ },
];

/**
 * The PostgreSQL servers on this machine, newest first.
 * @param {string} [onlyFolder]
 * @returns {{ folder: string, version: number }[]}
 */
export function findPostgres(onlyFolder) {
  const folders = (onlyFolder ? [onlyFolder] : likelyFolders())
    .filter((folder) => ["initdb", "postgres"].every((name) => existsSync(path.join(folder, name))))
    .map((folder) => realpathSync(folder));
  return [...new Set(folders)]
    .map((folder) => ({ folder, version: majorVersion(folder) }))
    .filter(({ version }) => version >= OLDEST_POSTGRES)
    .sort((first, second) => second.version - first.version);
}

/** @returns {string[]} */
function likelyFolders() {
  const versioned = VERSIONED_PARENTS.filter(({ parent }) => existsSync(parent)).flatMap(
    ({ parent, name }) =>
      readdirSync(parent)
        .filter((entry) => name.test(entry))
        .map((entry) => path.join(parent, entry, "bin")),
  );
  return [
    ...(process.env.PATH ?? "").split(path.delimiter),
    outputOf("pg_config", "--bindir"),
    ...versioned,
    process.env.CONDA_PREFIX ? path.join(process.env.CONDA_PREFIX, "bin") : "",
  ].filter((folder) => path.isAbsolute(folder));
}

/** @param {string} folder */
function majorVersion(folder) {
  return Number(/\d+/.exec(outputOf(path.join(folder, "postgres"), "--version"))?.[0]);
}

/** @param {string} program @param {string} option */
function outputOf(program, option) {
  return spawnSync(program, [option], { encoding: "utf8" }).stdout?.trim() ?? "";
}
