// What `npm start` and `npm test` share. It runs before any package is installed.
import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline/promises";
import { findPostgres, OLDEST_POSTGRES } from "../lib/server/cluster/find-postgres.js";
import { installCommand } from "../lib/server/cluster/install-commands.js";
import { findChromium } from "./find-chromium.js";
import { packagesAreFresh } from "./freshness.js";
import { run } from "./run.js";

const PROGRAMS = {
  postgres: {
    title: `PostgreSQL ${OLDEST_POSTGRES} or later`,
    isPresent: () => findPostgres(process.env.MERUIT_POSTGRES_BIN).length > 0,
  },
  chromium: { title: "Chromium", isPresent: () => findChromium() !== undefined },
};

/**
 * Installs whatever is missing, and builds if the sources have changed.
 * @param {(keyof typeof PROGRAMS)[]} programs
 */
export async function setUp(programs) {
  requireNode();
  for (const program of programs) await requireProgram(program);
  if (!packagesAreFresh()) {
    console.error("Installing packages…");
    run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
  }
  run(process.execPath, ["scripts/build.js"]);
}

function requireNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (major === 20 && minor < 19)
    giveUp(`Meruit needs Node 20.19 or later, not ${process.version}.`);
}

/** @param {keyof typeof PROGRAMS} program */
async function requireProgram(program) {
  const { title, isPresent } = PROGRAMS[program];
  if (isPresent()) return;
  const command = installCommand(program);
  if (!command) giveUp(`${title} is not installed. Install it, then try again.`);

  console.error(`${title} is not installed.`);
  if (!process.stdin.isTTY || (await agrees(`Run \`${command}\` now? [Y/n] `))) {
    // Without a terminal, nobody is there to give sudo a password.
    const line = process.stdin.isTTY ? command : command.replaceAll("sudo ", "sudo -n ");
    spawnSync(line, {
      shell: true,
      stdio: "inherit",
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  }
  if (!isPresent()) giveUp(`To install ${title}, run this and then try again:\n  ${command}`);
}

/** @param {string} question */
async function agrees(question) {
  const terminal = createInterface(process.stdin, process.stderr);
  const answer = await terminal.question(question).catch(() => "no");
  terminal.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

/**
 * @param {string} message
 * @returns {never}
 */
function giveUp(message) {
  console.error(message);
  process.exit(1);
}
