import type { OptionsOf } from "../analysis";
import { type Estimate, type Findings, formatCell, percent } from "../findings";
import type { CaseTable } from "./case-table";
import type definition from "./definition";
import type { BiasResult } from "./estimate-bias";

const count = (cases: number): string => formatCell(cases, { format: "count" });

function withRange({ estimate, interval }: Estimate, format: (value: number) => string): string {
  return `${format(estimate)} (probably ${format(interval[0])} to ${format(interval[1])})`;
}

export function headline(
  result: BiasResult,
  { outcome, outcomeIs }: OptionsOf<typeof definition>,
): string {
  const { observedRate, correctedRate, bias, seenCases } = result;
  const seen = seenCases.withOutcome + seenCases.withoutOutcome;
  const have = outcomeIs ? `have the outcome “${outcomeIs}”` : `are marked yes under “${outcome}”`;
  const observed = `Of the ${count(seen)} cases found, ${percent(observedRate)} ${have}.`;
  if (!correctedRate)
    return `${observed} The paper's estimator can give no corrected rate for them.`;
  const corrected = `Allowing for cases that no list has, the true rate is about ${withRange(correctedRate, percent)}.`;
  const [low, high] = bias.interval;
  const verdict =
    low > 0 || high < 0
      ? `Cases with that outcome are ${low > 0 ? "more" : "less"} likely to be listed than others.`
      : "There is no clear sign that the outcome affects whether a case is listed.";
  return `${observed} ${corrected} ${verdict}`;
}

export function diagnosticLines({
  estimator,
  rootlessShare,
  diagnostics,
}: BiasResult): Findings["diagnostics"] {
  const { draws, chains, maxRhat, minBulkEss, minTailEss, divergences = 0 } = diagnostics;
  const lines = [
    ["Estimator", estimator],
    ["Draws", `${count(draws)} in ${chains} chains`],
    ["Largest R-hat", maxRhat?.toFixed(3) ?? "could not be measured"],
    [
      "Least effective draws",
      `${count(minBulkEss)} in the bulk, ${count(minTailEss)} in the tails`,
    ],
    ["Divergences", count(divergences)],
  ];
  if (rootlessShare !== undefined) lines.push(["Draws with no root", percent(rootlessShare)]);
  return lines.map(([label, value]) => ({ label, value }));
}

export function assumptions(
  { lists, official, levels }: CaseTable,
  { biasByLevel }: BiasResult,
): string[] {
  const lines = [
    "Every case had some chance of being listed. A kind of case that no list could ever have is not counted.",
    "The outcome affects all the lists alike. A list kept by one side, of its own wins, would distort the result.",
    official < 0
      ? "No list copies from another."
      : `Lists may copy from ${lists[official]}, but not from each other.`,
    "Some cases are more noteworthy than others, and their noteworthiness follows a bell curve. The number of unseen cases depends heavily on this, and the rate less.",
    "A case's chance of being listed does not depend on when it was decided.",
  ];
  if (lists.length * levels.length === 2) {
    lines.push(
      "Two lists cannot show how much cases differ in noteworthiness, so a moderate difference is assumed.",
    );
  }
  if (levels.length > 1) {
    lines.push(
      "Beyond its noteworthiness, a case's being listed at one court level says nothing of another level.",
      `The bias ${biasByLevel ? "may differ between levels" : "is the same at every level"}.`,
    );
  }
  return lines;
}
