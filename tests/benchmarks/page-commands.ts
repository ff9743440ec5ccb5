// The commands are read from the page itself, so that the page and the runner cannot differ.
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

/** What the page leaves for its reader to supply. */
export interface Supplies {
  data?: string;
  python?: string;
  CMDSTAN?: string;
}

export interface PageCommand {
  /** As the page writes it. */
  text: string;
  study: string;
  args: string[];
  needs: (keyof Supplies)[];
  /** The page's estimate. */
  seconds?: number;
}

export const STUDY_SUFFIX = ".bench.ts";
const PAGE = path.join(import.meta.dirname, "../../docs/benchmarks.md");
const COMMAND =
  /`((CMDSTAN=DIR\s+)?npm\s+run\s+bench\s+--\s+([a-z][^`]*))`(?:\s+\(([\d.]+)\s+(s|min|h)\b)?/g;
const SECONDS_IN = { s: 1, min: 60, h: 3600 };
const SUPPLIED_OPTIONS = ["data", "python"] as const;

export function studyNames(): string[] {
  return readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(STUDY_SUFFIX))
    .map((file) => path.basename(file, STUDY_SUFFIX));
}

/** Each is written `npm run bench -- study options` (3 min). One given twice is listed once. */
export function pageCommands(page: string = readFileSync(PAGE, "utf8")): PageCommand[] {
  const commands = new Map<string, PageCommand>();
  for (const [, written, cmdStan, words, amount, unit] of page.matchAll(COMMAND)) {
    const text = written.replace(/\s+/g, " ");
    const [study, ...args] = words.trim().split(/\s+/);
    const needs: PageCommand["needs"] = SUPPLIED_OPTIONS.filter((key) => args.includes(`--${key}`));
    if (cmdStan) needs.push("CMDSTAN");
    const seconds = amount ? Number(amount) * SECONDS_IN[unit] : commands.get(text)?.seconds;
    commands.set(text, { text, study, args, needs, seconds });
  }
  return [...commands.values()];
}

/** Its arguments, with the reader's own folder and interpreter in place of the page's stand-ins. */
export function suppliedArgs({ args }: PageCommand, supplies: Supplies): string[] {
  return args.map((arg, at) => {
    const key = SUPPLIED_OPTIONS.find((option) => args[at - 1] === `--${option}`);
    return (key && supplies[key]) ?? arg;
  });
}
