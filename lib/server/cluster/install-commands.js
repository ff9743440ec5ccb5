// Plain JavaScript, because `npm start` asks this before any package is installed.
import { existsSync } from "node:fs";
import path from "node:path";

const PACKAGE_MANAGERS = [
  {
    program: "apt-get",
    postgres: "apt-get update && apt-get install -y postgresql",
    chromium: "apt-get update && apt-get install -y chromium",
  },
  {
    program: "dnf",
    postgres: "dnf install -y postgresql-server",
    chromium: "dnf install -y chromium",
  },
  { program: "apk", postgres: "apk add postgresql", chromium: "apk add chromium" },
  {
    program: "pacman",
    postgres: "pacman -S --noconfirm postgresql",
    chromium: "pacman -S --noconfirm chromium",
  },
  {
    program: "brew",
    postgres: "brew install postgresql@17",
    chromium: "brew install --cask google-chrome",
  },
];

/**
 * The shell command that installs a program on this machine, if its package manager is known.
 * @param {"postgres" | "chromium"} wanted
 * @returns {string | undefined}
 */
export function installCommand(wanted) {
  const manager = PACKAGE_MANAGERS.find(({ program }) => findOnPath(program));
  if (!manager) return undefined;
  const needsSudo = manager.program !== "brew" && process.getuid?.() !== 0;
  return manager[wanted].replace(/^|&& /g, needsSudo ? "$&sudo " : "$&");
}

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  return (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find((file) => path.isAbsolute(file) && existsSync(file));
}
