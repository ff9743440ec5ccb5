import type { CitationNetwork } from "@/lib/citations/citation-network";
import { MODEL_TITLES } from "@/lib/citations/model-names";
import { MOST_DENSE_NODES } from "@/lib/learning/latent-space/fit-mode";
import { plural } from "@/lib/plural";
import type { Findings } from "../findings";
import type { DoctrineResult } from "./result";
import type { IssueReview } from "./review-issues";

const ROUGH_RHAT = 1.05;

export function headline(
  { cases }: DoctrineResult,
  { agreement, commonestShare }: IssueReview,
): string {
  const citationCount = cases.reduce((sum, { cites }) => sum + cites.length, 0);
  const placed = `${plural(cases.length, "case")} are placed by ${plural(citationCount, "citation")}, so that cases on one subject lie close together.`;
  if (agreement === undefined) return placed;
  return `${placed} The map never saw the coded issues, and agrees with them for ${Math.round(100 * agreement)}% of the coded cases; always guessing the commonest would get ${Math.round(100 * commonestShare)}%.`;
}

export function diagnosticLines(
  { model, falloff, cases, similarityWeight, diagnostics }: DoctrineResult,
  { forwardCount }: CitationNetwork,
): Findings["diagnostics"] {
  const { draws, maxRhat, minBulkEss = 0, divergences } = diagnostics;
  const pairs =
    cases.length <= MOST_DENSE_NODES ? "finished on all pairs" : "from samples of the pairs";
  const lines = {
    Model: MODEL_TITLES[model],
    "Falloff with distance": falloff === "gradual" ? "Gradual" : "Squared distance",
    Fit: draws ? `The mean of ${plural(draws, "draw")} by NUTS` : `The posterior mode, ${pairs}`,
    "Odds of a citation between cases that agree, against cases that don't":
      similarityWeight === undefined ? undefined : `${Math.exp(similarityWeight).toFixed(2)} times`,
    "Citations to a later case, read the other way": forwardCount.toLocaleString("en-US"),
    [`Cases on whose place the chains roughly agree (R-hat up to ${ROUGH_RHAT})`]:
      draws && cases.filter(({ rhat }) => rhat! <= ROUGH_RHAT).length,
    "Largest R-hat": maxRhat?.toFixed(3),
    "Least effective sample size": draws && Math.floor(minBulkEss),
    Divergences: divergences,
  };
  return Object.entries(lines).flatMap(([label, value]) =>
    value === undefined ? [] : [{ label, value: String(value) }],
  );
}

export function assumptions({ model, diagnostics }: DoctrineResult): string[] {
  return [
    "Cases cite each other more, the closer their subjects are. A case can't cite a later one, so that is not counted against them.",
    "Only distances have meaning, and short ones most. The axes, and which way the map faces, have none.",
    model === "distance" || model === "effects"
      ? "Ideology is not allowed for, so cases may also lie together because they came out the same way."
      : "A case is likelier to cite those that came out the same way, and this is allowed for.",
    diagnostics.draws
      ? "The chains start near one arrangement of the map, and do not look for quite different ones."
      : "A case's uncertainty takes all other cases' places as known, and so is too small. Sampling gives the full figure.",
    'Issues are shown as your file of cases gives them. Five- and six-digit codes are explained under "issue" in the codebook of the Supreme Court Database.',
    "A suggested issue is the commonest among the five nearest coded cases. It is a lead for a reader, not a finding.",
  ];
}
