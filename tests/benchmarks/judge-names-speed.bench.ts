// npm run bench -- judge-names-speed --data DIR [--python PYTHON] [--entries N,N]
// It times the built command. PYTHON has spaCy and en_core_web_sm.
import { appendFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { readLines, toLines } from "./judge-names/data";
import { markdownTable } from "./markdown-table";
import { scratchFolder } from "./scratch-folder";
import { timeMeruit, timeProcess } from "./time-process";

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
const input = path.join(scratchFolder(), "dockets.jsonl");
const row = markdownTable(
  "Program",
  "Entries",
  "CPU s",
  "Wall s",
  "Entries a CPU second",
  "Peak MB",
);

if (flags.python) {
  const texts = dockets
    .flatMap(({ entries }) => entries.map(({ text }) => text))
    .filter((_, index) => index % 12 === 0);
  writeFileSync(input, JSON.stringify(texts));
  const { version, whole, entities } = JSON.parse(
    timeProcess(flags.python, [path.join(import.meta.dirname, "judge-names/spacy-speed.py"), input])
      .stdout,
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
  const { cpuSeconds, wallSeconds, peakMegabytes } = timeMeruit(
    "judge-names",
    input,
    "--roster",
    roster,
    "--json",
  );
  row(
    "meruit judge-names",
    count,
    cpuSeconds.toFixed(1),
    wallSeconds.toFixed(1),
    Math.round(count / cpuSeconds),
    peakMegabytes,
  );
}
