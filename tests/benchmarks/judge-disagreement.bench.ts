// npm run bench -- judge-disagreement [COURTS] [CASES]: how often courts with no effect show one.
import { estimateDisagreement } from "@/lib/analyses/judge-disagreement/estimate-disagreement";
import { readCourt } from "@/lib/analyses/judge-disagreement/read-court";
import { SIMULATED_COLUMNS, simulateCourt } from "@/lib/analyses/judge-disagreement/simulate-court";
import { DATA_FILE_LIMITS } from "@/lib/limits";
import { quietComputation } from "@/lib/numerics/computation";
import { sourceFromText } from "@/lib/tables/source";
import { markdownTable } from "./markdown-table";

const [courts = 100, cases = 11_359] = process.argv.slice(2).map(Number).filter(Boolean);
const printRow = markdownTable("Courts", "Top fifth above bottom", "Reassignment above zero");
let [gaps, changes] = [0, 0];
for (let seed = 1; seed <= courts; seed++) {
  const made = simulateCourt({ cases, judges: 50, years: 12, leaning: 0, pattern: "kind" }, seed);
  const file = { ...sourceFromText("a.csv", made.cases), reading: { limits: DATA_FILE_LIMITS } };
  const { court } = await readCourt(file, { ...SIMULATED_COLUMNS, categories: [] });
  const { disagreement } = await estimateDisagreement(court, quietComputation(1000 + seed));
  gaps += Number(disagreement.quintiles[3].interval[0] > 0);
  changes += Number(disagreement.reassigned.interval[0] > 0);
  if (seed % 5 === 0) printRow(seed, gaps, changes);
}
