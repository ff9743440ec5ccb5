// The built command's speed, whole process, and its posterior beside CmdStan's.
// Parts: cmdstan, direct (both need CMDSTAN), sizes, real (needs --data).
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { buildModel } from "@/lib/fees/methods/robust/model";
import { fitRobust } from "@/lib/fees/methods/robust/fit-robust";
import { prepareRatings } from "@/lib/fees/prepare-ratings";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { summarizeDraws } from "@/lib/numerics/diagnostics/summarize-draws";
import { runCmdStan, type CmdStanRun } from "./cmdstan";
import { stanData } from "./gaming/stan-data";
import { firmCounts, isAsked, options, seeds } from "./gaming/study";
import { markdownTable } from "./markdown-table";
import { stanRatings } from "./stan-ratings";
import { timeProcess } from "./time-process";

const PRINT_PEAK_MEMORY =
  'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
const folder = mkdtempSync(path.join(tmpdir(), "meruit-bench-"));

function simulated(firms: number, scheme: string, seed: number): string {
  const file = path.join(folder, "ratings.csv");
  const flags = ["--firms", firms, "--scheme", scheme, "--seed", seed, "--out", file].map(String);
  timeProcess(process.execPath, [options.meruit, "simulate", ...flags]);
  return file;
}

function timeAllocation(...args: string[]) {
  const command = ["--import", PRINT_PEAK_MEMORY, options.meruit, "allocate", "--json", ...args];
  const { stdout, ...times } = timeProcess(process.execPath, command);
  const lines = stdout.trim().split("\n");
  const { diagnostics } = JSON.parse(lines.find((line) => line.startsWith("{")));
  return { ...times, diagnostics, megabytes: Math.round(Number(lines.at(-1)) / 1024) };
}

function worstEss({ chains, width }: CmdStanRun): number {
  return Math.min(...summarizeDraws(chains, width).map(({ bulkEss }) => bulkEss));
}

/** Both samplers have the same density, so their means should differ by simulation error alone. */
async function largestGap(prepared, stan: CmdStanRun): Promise<number> {
  const { chains } = await fitRobust(prepared, { draws: 100_000 }, quietComputation(1));
  const ours = summarizeDraws(chains, stan.width);
  const gaps = summarizeDraws(stan.chains, stan.width).map(
    ({ mean, simulationError }, firm) =>
      Math.abs(mean - ours[firm].mean) / Math.hypot(simulationError, ours[firm].simulationError),
  );
  return Math.max(...gaps);
}

async function raceCmdStan(isSameDensity: boolean): Promise<void> {
  const row = markdownTable(
    ...["Matter", "Meruit: CPU seconds", "Effective draws a second", "CmdStan: CPU seconds"],
    ...["Effective draws a second", "Ratio"],
    ...(isSameDensity ? ["Largest gap in a mean share, in standard errors"] : []),
  );
  for (const seed of seeds(3)) {
    const { prepared } = prepareRatings(simulateMatter({ firms: 10, scheme: "paper-pair", seed }));
    const { cpuSeconds, diagnostics } = timeAllocation(simulated(10, "paper-pair", seed));
    const settings = { variables: ["share"], seed };
    const stan = isSameDensity
      ? runCmdStan("robust", stanData(buildModel(prepared)), { ...settings, draws: 2000 })
      : runCmdStan("direct-collusion-resistant", stanRatings(prepared), settings);
    const [ours, theirs] = [diagnostics.minBulkEss / cpuSeconds, worstEss(stan) / stan.cpuSeconds];
    row(
      ...[seed, cpuSeconds.toFixed(2), ours.toFixed(0), stan.cpuSeconds.toFixed(1)],
      ...[theirs.toFixed(0), `${(ours / theirs).toFixed(0)}×`],
      ...(isSameDensity ? [(await largestGap(prepared, stan)).toFixed(1)] : []),
    );
  }
}

function timeEach(title: string, cases: [label: string, args: () => string[]][]): void {
  const row = markdownTable(
    title,
    "Wall seconds",
    "CPU seconds",
    "Peak MB",
    "Effective draws",
    "R-hat",
  );
  for (const [label, args] of cases) {
    const { wallSeconds, cpuSeconds, megabytes, diagnostics } = timeAllocation(...args());
    const checks = [
      diagnostics.minBulkEss?.toFixed(0) ?? "",
      diagnostics.maxRhat?.toFixed(4) ?? "",
    ];
    row(label, wallSeconds.toFixed(1), cpuSeconds.toFixed(1), megabytes, ...checks);
  }
}

if (isAsked("cmdstan")) await raceCmdStan(true);
if (isAsked("direct")) await raceCmdStan(false);
if (isAsked("sizes")) {
  timeEach(
    "Firms",
    firmCounts(10, 60, 150, 500).map((firms) => [
      String(firms),
      () => [simulated(firms, "ring", seeds(1)[0])],
    ]),
  );
}
if (isAsked("real") && options.data) {
  timeEach(
    "File",
    ["eurovision-2021-sf1-jury.csv", "coordinape-developer-dao-2022-top60.csv"].map((name) => [
      name,
      () => [path.join(options.data, "peer-ratings", name), "--outside-raters"],
    ]),
  );
}
rmSync(folder, { recursive: true });
