// What the command itself costs. The method is a quick one, so that no sampler hides the rest.
import path from "node:path";
import { markdownTable } from "./markdown-table";
import { scratchFolder } from "./scratch-folder";
import { type TimedProcess, timeMeruit, timeProcess } from "./time-process";

const RUNS = 7;
const folder = scratchFolder();
const [ratings, record] = ["ratings.csv", "record.json"].map((name) => path.join(folder, name));
const printRow = markdownTable("Command", "Firms", "Wall s", "CPU s", "Peak MB");

function printMedian(title: string, firms: number | "", time: () => TimedProcess): void {
  const runs = Array.from({ length: RUNS }, time).sort((a, b) => a.wallSeconds - b.wallSeconds);
  const { wallSeconds, cpuSeconds, peakMegabytes } = runs[(RUNS - 1) / 2];
  printRow(title, firms, wallSeconds.toFixed(2), cpuSeconds.toFixed(2), peakMegabytes);
}

printMedian("Node, doing nothing", "", () => timeProcess(process.execPath, ["-e", "0"]));
printMedian("`--version`", "", () => timeMeruit("--version"));
for (const firms of [24, 240]) {
  printMedian("`simulate`", firms, () =>
    timeMeruit("simulate", "--firms", firms, "--out", ratings),
  );
  printMedian("`allocate --record`", firms, () =>
    timeMeruit("allocate", ratings, "--method", "pairwise", "--fund", 1e8, "--record", record),
  );
  printMedian("`verify`", firms, () => timeMeruit("verify", record));
}
