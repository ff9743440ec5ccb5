import { spawnSync } from "node:child_process";

export interface TimedProcess {
  stdout: string;
  /** User and system time of the whole process, with its threads and children. */
  cpuSeconds: number;
  wallSeconds: number;
}

/** Runs a program to its end. Node cannot ask for a child's CPU time, but bash can. */
export function timeProcess(program: string, args: string[]): TimedProcess {
  const script = 'TIMEFORMAT="%U %S %R"; time "$@"';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", program, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, LC_ALL: "C" },
  });
  if (status !== 0) throw new Error(`${program} failed:\n${stderr}${stdout.slice(-2000)}`);
  const [user, system, wallSeconds] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  return { stdout, cpuSeconds: user + system, wallSeconds };
}
