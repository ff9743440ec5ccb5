// npm run bench -- authorship --data DIR [--python PATH] [accuracy] [speed] [unsigned]
// DIR holds opinions.jsonl.gz and unsigned/. `speed` needs scikit-learn and GNU time.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import type { Answer } from "@/lib/analyses/authorship/describe-result";
import { mean } from "@/lib/numerics/vectors";
import { markdownTable } from "./markdown-table";
import { timeProcess } from "./time-process";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: "string" },
    python: { type: "string", default: "python3" },
    meruit: { type: "string", default: "dist/meruit.js" },
  },
});
const { data, python, meruit } = values;
if (!data) throw new Error("Give --data DIR.");

const folder = mkdtempSync(join(tmpdir(), "meruit-authorship-"));
const model = join(folder, "model.json");
const signed = gunzipSync(readFileSync(join(data, "supreme-court-opinions", "opinions.jsonl.gz")))
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ author }) => author);
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const wants = (part: string) => positionals.length === 0 || positionals.includes(part);

function save(name: string, rows: object[]) {
  writeFileSync(join(folder, name), rows.map((row) => JSON.stringify(row)).join("\n"));
  return join(folder, name);
}

function command(known: string, questioned: string, ...flags: string[]) {
  return [meruit, "authorship", "--json", "--known", known, "--questioned", questioned, ...flags];
}

function attribute(...args: Parameters<typeof command>) {
  return JSON.parse(timeProcess(process.execPath, command(...args)).stdout);
}

if (wants("accuracy")) {
  // The features and their weights were chosen without this quarter.
  const heldCases = new Set(signed.filter((_, row) => row % 4 === 3).map(({ caseId }) => caseId));
  const held = signed.filter(({ caseId }) => heldCases.has(caseId));
  const known = save(
    "known.jsonl",
    signed.filter(({ caseId }) => !heldCases.has(caseId)),
  );
  const ask = (change: (row: { text: string; term: number }) => object) =>
    save("questioned.jsonl", held.map(change));
  const row = markdownTable(`${held.length} held-out opinions`, "Accuracy", "Mean confidence");
  const report = (label: string, { attributions }: { attributions: Answer[] }) => {
    const best = attributions.map(({ candidates }) => candidates[0]);
    const hits = best.map(({ author }, index) => Number(author === held[index].author));
    row(label, percent(mean(hits)), percent(mean(best.map(({ probability }) => probability))));
  };
  const withTerms = ask(({ text, term }) => ({ text, term }));
  const first = attribute(known, withTerms, "--save-model", model, "--method", "paper");
  report("With the bench", first);
  report(
    "Without the bench",
    attribute(
      model,
      ask(({ text }) => ({ text })),
    ),
  );
  for (const words of [1000, 300]) {
    const cut = ask(({ text, term }) => ({ text: text.split(" ", words).join(" "), term }));
    report(`First ${words} words, with the bench`, attribute(model, cut));
  }
  const paperHits = held.map(({ author }, index) => Number(author === first.paper.authors[index]));
  row("The paper's method, with the bench", percent(mean(paperHits)), "");
}

const all = save("all.jsonl", signed);
const one = save("one.jsonl", signed.slice(0, 1));

if (wants("speed")) {
  const row = markdownTable(`${signed.length} opinions`, "Wall s", "CPU s", "Peak MB");
  const time = (label: string, ...args: string[]) => {
    const peak = join(folder, "peak");
    const run = timeProcess("/usr/bin/time", ["-f", "%M", "-o", peak, ...args]);
    const megabytes = Math.round(Number(readFileSync(peak, "utf8")) / 1024);
    row(label, run.wallSeconds.toFixed(1), run.cpuSeconds.toFixed(1), megabytes);
    return run.stdout;
  };
  const output = time("Meruit", process.execPath, ...command(all, one, "--save-model", model));
  time("Meruit, from the kept model", process.execPath, ...command(model, one));
  time("scikit-learn", python, "tests/benchmarks/authorship/scikit-learn.py", all, one);
  const { validation } = JSON.parse(output);
  const scores = markdownTable("Each case left out in turn", "Accuracy", "Mean confidence");
  scores("With the bench", percent(validation.accuracy), percent(validation.meanConfidence));
  scores(
    "Without the bench",
    percent(validation.accuracyWithoutBench),
    percent(validation.meanConfidenceWithoutBench),
  );
}

if (wants("unsigned")) {
  if (!wants("speed")) attribute(all, one, "--save-model", model);
  const row = markdownTable("Opinion", "Signed by", "Likeliest", "Caution");
  for (const [name, term] of [
    ["casey-1992-joint-opinion", "1991"],
    ["mcconnell-v-fec-2003-joint-opinion", "2003"],
    ["nfib-v-sebelius-2012-joint-dissent", "2011"],
    ["trump-v-anderson-2024-per-curiam", "2023"],
  ]) {
    const result = attribute(
      model,
      join(data, "supreme-court-opinions", "unsigned", `${name}.txt`),
      "--term",
      term,
    );
    for (const { signedBy, candidates, cautions } of result.attributions as Answer[]) {
      const top = candidates.slice(0, 3).map((c) => `${c.author} ${percent(c.probability)}`);
      row(name, signedBy.join(", "), top.join(", "), cautions.join(" "));
    }
  }
}
rmSync(folder, { recursive: true });
