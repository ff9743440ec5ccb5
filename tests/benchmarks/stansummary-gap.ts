import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { summarizeDraws } from "@/lib/numerics/diagnostics/summarize-draws";
import { cmdStanFolder } from "./cmdstan";

// Not the Monte Carlo error, for which stansummary leaves the chains unsplit.
const TITLES = { rhat: "R_hat", bulkEss: "ESS_bulk", tailEss: "ESS_tail" };

/** The largest relative gap between our diagnostics and CmdStan's, on the same draws. */
export function gapFromStansummary(chains: Float64Array[], width: number): number {
  const folder = mkdtempSync(path.join(tmpdir(), "meruit-stansummary-"));
  const names = Array.from({ length: width }, (_, column) => `x${column}`);
  const files = chains.map((chain, at) => {
    const length = chain.length / width;
    const rows = Array.from(
      { length },
      (_, draw) => `0,1,${chain.slice(draw * width, (draw + 1) * width)}`,
    );
    const heading = `# method = sample\n# num_samples = ${length}\nlp__,accept_stat__,${names}`;
    const file = path.join(folder, `chain-${at}.csv`);
    writeFileSync(file, [heading, ...rows, ""].join("\n"));
    return file;
  });
  const output = path.join(folder, "summary.csv");
  execFileSync(path.join(cmdStanFolder(), "bin", "stansummary"), [
    "-s",
    "9",
    "-c",
    output,
    ...files,
  ]);
  const [header, ...rows] = readFileSync(output, "utf8")
    .split("\n")
    .map((line) => line.split(","));
  rmSync(folder, { recursive: true });
  const gaps = summarizeDraws(chains, width).flatMap((summary, at) => {
    const row = rows.find(([name]) => name === `"${names[at]}"`)!;
    return Object.entries(TITLES).map(([key, title]) =>
      Math.abs(summary[key] / Number(row[header.indexOf(title)]) - 1),
    );
  });
  return Math.max(...gaps);
}
