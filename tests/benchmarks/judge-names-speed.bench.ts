// npm run bench -- judge-names-speed --data DIR [--python PYTHON] [--entries N,N]
// It times the built command. PYTHON has spaCy and en_core_web_sm.
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { readLines, toLines } from "./judge-names/data";
import { markdownTable } from "./markdown-table";
import { timeProcess } from "./time-process";

const { values: flags } = parseArgs({
  options: {
    data: { type: "string" },
    python: { type: "string" },
    entries: { type: "string", default: "5843,250000,1000000" },
  },
});
const dockets = readLines<{ id: string; entries: { text: string }[] }>(
  `${flags.data}/dockets/dockets.jsonl.gz`,
);
const folder = mkdtempSync(path.join(tmpdir(), "judge-names-"));
const [input, peak] = ["dockets.jsonl", "peak"].map((name) => path.join(folder, name));
const reportPeak = `data:text/javascript,import fs from "fs"; process.on("exit", () => fs.writeFileSync(${JSON.stringify(peak)}, String(process.resourceUsage().maxRSS)))`;
const row = markdownTable(
  "Program",
  "Entries",
  "CPU s",
  "Wall s",
  "Entries a CPU second",
  "Peak MB",
);

try {
  if (flags.python) {
    const texts = dockets
      .flatMap(({ entries }) => entries.map(({ text }) => text))
      .filter((_, index) => index % 12 === 0);
    writeFileSync(input, JSON.stringify(texts));
    const { version, whole, entities } = JSON.parse(
      timeProcess(flags.python, [
        path.join(import.meta.dirname, "judge-names/spacy-speed.py"),
        input,
      ]).stdout,
    );
    for (const [name, seconds] of [
      ["whole pipeline", whole],
      ["entities only", entities],
    ])
      row(
        `spaCy ${version}, ${name}`,
        texts.length,
        seconds.toFixed(1),
        "",
        Math.round(texts.length / seconds),
        "",
      );
  }
  for (const wanted of flags.entries.split(",").map(Number)) {
    writeFileSync(input, "");
    let count = 0;
    for (let index = 0; count < wanted; index++) {
      const docket = dockets[index % dockets.length];
      appendFileSync(input, toLines([{ ...docket, id: `${docket.id}-${index}` }]));
      count += docket.entries.length;
    }
    const roster = `${flags.data}/federal-judges/fjc-federal-judicial-service.csv.gz`;
    const command = [
      "--import",
      reportPeak,
      "dist/meruit.js",
      "judge-names",
      input,
      "--roster",
      roster,
      "--json",
    ];
    const { cpuSeconds, wallSeconds } = timeProcess(process.execPath, command);
    const megabytes = Math.round(Number(readFileSync(peak, "utf8")) / 1024);
    row(
      "meruit judge-names",
      count,
      cpuSeconds.toFixed(1),
      wallSeconds.toFixed(1),
      Math.round(count / cpuSeconds),
      megabytes,
    );
  }
} finally {
  rmSync(folder, { recursive: true });
}
