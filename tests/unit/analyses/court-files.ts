import type { Analysis } from "@/lib/analyses/analysis";
import { parseOptions } from "@/lib/analyses/options";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { quietComputation } from "@/lib/numerics/computation";
import { sourceFromBytes } from "@/lib/tables/source";

/** Each file is named for its input. */
export function analyseFiles(
  analysis: Analysis,
  contents: Record<string, string | Buffer>,
  given = {},
) {
  const files = Object.entries(contents).map(([input, content]) => ({
    input,
    source: sourceFromBytes(`${input}.csv`, Buffer.from(content)),
    answers: {},
  }));
  const options = parseOptions(analysis, given, ({ key }) => key);
  return runAnalysis(analysis, files, options, quietComputation(1));
}

/** For simulated files, which have no quoted cells. */
export function rewrite(csv: string, change: (rows: Record<string, string>[]) => object[]) {
  const [header, ...lines] = csv
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split(","));
  const rows = change(
    lines.map((cells) => Object.fromEntries(header.map((key, at) => [key, cells[at]]))),
  );
  return [Object.keys(rows[0]), ...rows.map(Object.values)]
    .map((cells) => cells.join(","))
    .join("\n");
}
