import { spawnSync } from "node:child_process";
import path from "node:path";

export interface TimedProcess {
  stdout: string;
  /** User and system time of the whole process, with its threads and children. */
  cpuSeconds: number;
  wallSeconds: number;
  /** The peak resident size of its largest process. */
  peakMegabytes: number;
}

const MERUIT = path.join(import.meta.dirname, "../../dist/meruit.js");

/** Runs a program to its end. GNU time knows its memory, but only bash times it to a millisecond. */
export function timeProcess(program: string, args: string[]): TimedProcess {
  const script = 'TIMEFORMAT="%U %S %R"; time env time -f " %M" "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", program, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, LC_ALL: "C" },
  });
  if (status !== 0) throw new Error(`${program} failed:\n${stderr}${stdout.slice(-2000)}`);
  const [kilobytes, user, system, wallSeconds] = stderr.trim().split(/\s+/).slice(-4).map(Number);
  const peakMegabytes = Math.round(kilobytes / 1024);
  return { stdout, cpuSeconds: user + system, wallSeconds, peakMegabytes };
}

/** The built command, as a whole process. */
export function timeMeruit(...args: (string | number)[]): TimedProcess {
  return timeProcess(process.execPath, [MERUIT, ...args.map(String)]);
}

/** For work done in this process, on any of its threads. */
export async function cpuSecondsOf(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}
