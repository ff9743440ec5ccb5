import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { timeProcess } from "./time-process";

export interface CmdStanOptions {
  /** The vector or scalar variables whose draws are wanted. */
  variables: string[];
  seed: number;
  chains?: number;
  /** For each chain. */
  warmup?: number;
  /** For each chain. */
  draws?: number;
  targetAcceptance?: number;
}

export interface CmdStanRun {
  /** One row of `width` quantities after another, as `summarizeDraws` takes them. */
  chains: Float64Array[];
  width: number;
  divergences: number;
  /** Of all chains, warm-up included and compilation left out. */
  cpuSeconds: number;
}

export function cmdStanFolder(): string {
  const folder = process.env.CMDSTAN;
  if (!folder) throw new Error("Set CMDSTAN to the folder that holds CmdStan's makefile.");
  return folder;
}

/** Compiles `stan/<name>.stan` unless that very text is in the cache, and returns the program. */
export function compileStanModel(name: string): string {
  const source = readFileSync(new URL(`stan/${name}.stan`, import.meta.url), "utf8");
  const hash = createHash("sha256").update(cmdStanFolder()).update(source).digest("hex");
  const folder = join(homedir(), ".cache", "meruit-cmdstan", hash.slice(0, 16));
  const program = join(folder, "model");
  if (!existsSync(program)) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${program}.stan`, source);
    execFileSync("make", [program], { cwd: cmdStanFolder(), stdio: "pipe" });
  }
  return program;
}

/** Samples `stan/<name>.stan`, one chain after another. The defaults are CmdStan's own. */
export function runCmdStan(name: string, data: object, options: CmdStanOptions): CmdStanRun {
  const { variables, seed, chains = 4, warmup = 1000, draws = 1000 } = options;
  const program = compileStanModel(name);
  const folder = mkdtempSync(join(tmpdir(), "meruit-cmdstan-"));
  const [dataFile, outputFile] = [join(folder, "data.json"), join(folder, "draws.csv")];
  const run: CmdStanRun = { chains: [], width: 0, divergences: 0, cpuSeconds: 0 };
  try {
    writeFileSync(dataFile, JSON.stringify(data));
    for (let chain = 1; chain <= chains; chain++) {
      run.cpuSeconds += timeProcess(program, [
        ...["sample", `num_warmup=${warmup}`, `num_samples=${draws}`],
        ...["adapt", `delta=${options.targetAcceptance ?? 0.8}`],
        ...[`id=${chain}`, "random", `seed=${seed}`, "data", `file=${dataFile}`],
        ...["output", `file=${outputFile}`, "refresh=0"],
      ]).cpuSeconds;
      const [header, ...rows] = readFileSync(outputFile, "utf8")
        .split("\n")
        .filter((line) => line !== "" && !line.startsWith("#"))
        .map((line) => line.split(","));
      const columns = variables.flatMap((variable) =>
        header.flatMap((title, column) => (title.split(".")[0] === variable ? [column] : [])),
      );
      const divergent = header.indexOf("divergent__");
      run.width = columns.length;
      run.divergences += rows.filter((row) => Number(row[divergent]) === 1).length;
      run.chains.push(
        Float64Array.from(rows.flatMap((row) => columns.map((at) => Number(row[at])))),
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  return run;
}
