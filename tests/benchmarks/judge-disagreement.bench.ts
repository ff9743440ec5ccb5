// npm run bench -- judge-disagreement [recovery] [null] [--courts N]
import { parseArgs } from "node:util";
import { estimateDisagreement } from "@/lib/analyses/judge-disagreement/estimate-disagreement";
import { readCourt } from "@/lib/analyses/judge-disagreement/read-court";
import {
  type CourtPlan,
  SIMULATED_COLUMNS,
  simulateCourt,
} from "@/lib/analyses/judge-disagreement/simulate-court";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { quietComputation } from "@/lib/numerics/computation";
import { mean } from "@/lib/numerics/vectors";
import { sourceFromText } from "@/lib/tables/source";
import { markdownTable } from "./markdown-table";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { courts: { type: "string" } },
});
const isWanted = (part: string) => positionals.length === 0 || positionals.includes(part);

async function analyse(pattern: CourtPlan["pattern"], leaning: number, seed: number) {
  const made = simulateCourt({ cases: 11_359, judges: 50, years: 12, leaning, pattern }, seed);
  const file = { ...sourceFromText("a.csv", made.cases), reading: { limits: DATA_FILE_LIMITS } };
  const { court } = await readCourt(file, { ...SIMULATED_COLUMNS, categories: [] });
  const { disagreement } = await estimateDisagreement(court, quietComputation(1000 + seed));
  return { ...disagreement, trueGap: made.gap };
}

if (isWanted("recovery")) {
  const printRow = markdownTable("Leaning turns on", "Mean share of the true gap", "Each court");
  for (const [pattern, leaning] of [
    ["kind", 0.25],
    ["stakes", 0.25],
    ["each kind", 0.38],
  ] as const) {
    const shares = [];
    for (let seed = 101; seed <= 100 + Number(values.courts ?? 10); seed++) {
      const { quintiles, trueGap } = await analyse(pattern, leaning, seed);
      shares.push(quintiles[3].estimate / trueGap);
    }
    printRow(pattern, mean(shares).toFixed(2), shares.map((share) => share.toFixed(2)).join(", "));
  }
}

if (isWanted("null")) {
  const printRow = markdownTable(
    "Courts so far",
    "Top fifth above bottom",
    "Reassignment above zero",
  );
  let [gaps, changes] = [0, 0];
  for (let seed = 1; seed <= Number(values.courts ?? 100); seed++) {
    const { quintiles, reassigned } = await analyse("kind", 0, seed);
    gaps += Number(quintiles[3].interval[0] > 0);
    changes += Number(reassigned.interval[0] > 0);
    if (seed % 5 === 0) printRow(seed, gaps, changes);
  }
}
