// Time and memory of each fee computation. Parts: allocate, collusion, comparison, real (needs --data).
import path from "node:path";
import { threadMap } from "@/lib/compute/thread-pool";
import { compareMethods } from "@/lib/fees/compare-methods";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { quietComputation } from "@/lib/numerics/computation";
import { firmCounts, inputFor, isAsked, options, seeds, simulatedFile } from "./gaming/study";
import { markdownTable } from "./markdown-table";
import { cpuSecondsOf, timeMeruit } from "./time-process";

const SIZES = firmCounts(10, 60, 150, 500);
const [SEED] = seeds(1);
const COMMANDS = [
  ["`robust`", "ring", "allocate"],
  ["`robust`, explained", "ring", "allocate", "--explain"],
  ["`robust`, rounded to 5%", "rounding", "allocate"],
  ["`impartial`", "ring", "allocate", "--method", "impartial"],
  ["`impartial`, explained", "ring", "allocate", "--method", "impartial", "--explain"],
  ["`pairwise`", "ring", "allocate", "--method", "pairwise"],
  ["Collusion check, no finding", "none", "collusion"],
  ["Collusion check, a ring to price", "ring", "collusion"],
];

function timed(command: string, ...args: string[]): string {
  const { stdout, wallSeconds, cpuSeconds, peakMegabytes } = timeMeruit(command, ...args, "--json");
  const unsound = JSON.parse(stdout).diagnostics?.sound === false ? ", unsound" : "";
  return `${wallSeconds.toFixed(1)} (${cpuSeconds.toFixed(1)}), ${peakMegabytes} MB${unsound}`;
}

const commands = COMMANDS.filter(([, , command]) => isAsked(command));
if (commands.length > 0) {
  const row = markdownTable(
    "Wall seconds (CPU seconds)",
    ...SIZES.map((firms) => `${firms} firms`),
  );
  for (const [label, scheme, command, ...flags] of commands) {
    row(
      label,
      ...SIZES.map((firms) => timed(command, simulatedFile(firms, scheme, SEED), ...flags)),
    );
  }
}

// The comparison has no command, so it runs here on the same threads as in a worker.
if (isAsked("comparison")) {
  const row = markdownTable("Firms", "Wall seconds", "CPU seconds", "Unsound methods");
  for (const firms of SIZES) {
    const input = inputFor(simulateMatter({ firms, scheme: "ring", seed: SEED }), "robust");
    const computation = quietComputation(1);
    const start = performance.now();
    let outcomes;
    const cpuSeconds = await cpuSecondsOf(async () => {
      ({ outcomes } = await compareMethods(input, {
        ...computation,
        map: threadMap(computation.signal),
      }));
    });
    const unsound = outcomes
      .filter(({ status }) => status === "unsound")
      .map(({ method }) => method);
    row(
      firms,
      ((performance.now() - start) / 1000).toFixed(1),
      cpuSeconds.toFixed(1),
      unsound.join(", ") || "none",
    );
  }
}

if (isAsked("real") && options.data) {
  const row = markdownTable("Wall seconds (CPU seconds)", "`robust`", "Collusion check");
  for (const name of ["eurovision-2021-sf1-jury", "coordinape-developer-dao-2022-top60"]) {
    const file = path.join(options.data, "peer-ratings", `${name}.csv`);
    row(
      name,
      ...["allocate", "collusion"].map((command) => timed(command, file, "--outside-raters")),
    );
  }
}
