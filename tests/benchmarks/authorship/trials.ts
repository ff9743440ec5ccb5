import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { Answer } from "@/lib/analyses/authorship/describe-result";
import { percent } from "@/lib/analyses/findings";
import { mean } from "@/lib/numerics/vectors";
import { scratchFolder } from "../scratch-folder";
import { timeMeruit } from "../time-process";

export interface Row {
  text: string;
  author: string;
  term?: number;
  caseId?: string;
}

export interface Outcome {
  isRight: boolean;
  confidence: number;
  fitsNobody: boolean;
}

const folder = scratchFolder();
export const MODEL = join(folder, "model.json");

export function readLines(path: string) {
  const lines = gunzipSync(readFileSync(path)).toString().trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

export function save(name: string, rows: object[]) {
  writeFileSync(join(folder, name), rows.map((row) => JSON.stringify(row)).join("\n"));
  return join(folder, name);
}

export function authorship(known: string, questioned: string, ...flags: string[]) {
  return timeMeruit("authorship", "--json", "--known", known, "--questioned", questioned, ...flags);
}

/** The command sees only the text and term of each questioned row. */
export function attribute(known: string, questioned: Row[], ...flags: string[]) {
  const asked = save(
    "questioned.jsonl",
    questioned.map(({ text, term }) => ({ text, term })),
  );
  const result = JSON.parse(authorship(known, asked, ...flags).stdout);
  const outcomes = (result.attributions as Answer[]).map(
    ({ candidates: [best], cautions }, at) => ({
      isRight: best.author === questioned[at].author,
      confidence: best.probability,
      fitsNobody: cautions.some((caution) => caution.includes("fits no candidate")),
    }),
  );
  return { ...result, outcomes } as { outcomes: Outcome[]; paper: { authors: string[] } };
}

export function shareOf<Item>(items: Item[], value: (item: Item, at: number) => number | boolean) {
  return percent(mean(items.map((item, at) => Number(value(item, at)))));
}

/** How many, how often right, and how confident. */
export function scores(outcomes: Outcome[]) {
  return [
    outcomes.length,
    shareOf(outcomes, ({ isRight }) => isRight),
    shareOf(outcomes, ({ confidence }) => confidence),
  ];
}

export function excerpt(row: Row, words: number, place: "First" | "Middle"): Row {
  const all = row.text.split(" ");
  const start = place === "First" ? 0 : Math.max(0, (all.length - words) >> 1);
  return { ...row, text: all.slice(start, start + words).join(" ") };
}
