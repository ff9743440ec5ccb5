import type { Computation } from "@/lib/numerics/computation";
import type { Convergence } from "@/lib/numerics/diagnostics/judge-convergence";
import type { DrawSummary } from "@/lib/numerics/diagnostics/summarize-draws";
import { sample } from "@/lib/numerics/nuts/sample";
import type { Estimate } from "../findings";
import type { CaseTable } from "./case-table";
import chainTask from "./chain.task";
import { correctRate } from "./correct-rate";
import { type Estimator, toDesign } from "./design";
import { QUANTITY } from "./listing-model";

/** Dropping more of the draws than this would move the ends of a 95% interval. */
const MOST_ROOTLESS = 0.025;

export interface EstimateOptions {
  estimator: Estimator;
  biasByLevel: boolean;
  draws?: number;
}

/** What `--json` prints. A null is an estimate for which the paper's polynomial never had a root. */
export interface BiasResult {
  estimator: Estimator;
  observedRate: number;
  correctedRate: Estimate | null;
  /** What the outcome adds to a case's log odds of being on each list. */
  bias: Estimate;
  biasByLevel?: (Estimate & { level: string })[];
  totalCases: Estimate | null;
  seenCases: { withOutcome: number; withoutOutcome: number };
  unseenCases: { withOutcome: Estimate; withoutOutcome: Estimate } | null;
  /** The standard deviation of the case effect. */
  caseSpread: Estimate;
  /** For `paper`: the part of the draws that had no root, and were left out of the correction. */
  rootlessShare?: number;
  diagnostics: Convergence;
}

export async function estimateBias(
  table: CaseTable,
  options: EstimateOptions,
  computation: Computation,
): Promise<BiasResult> {
  const { estimator, biasByLevel } = options;
  const design = toDesign(table, estimator, biasByLevel);
  const posterior = await sample(chainTask, design, options, computation);
  const { summaries, diagnostics } = posterior;
  const correction = correctRate(posterior, design, computation.seed);
  const [withoutOutcome, withOutcome] = design.seen;
  const rootlessShare = 1 - (correction?.usedShare ?? 0);
  const warnings = [...diagnostics.warnings];
  if (rootlessShare > MOST_ROOTLESS) {
    warnings.push(
      `The paper's equation has no solution in ${Math.round(100 * rootlessShare)}% of the draws, ` +
        "which are left out. The conditional estimator has no such gap.",
    );
  }
  return {
    estimator,
    observedRate: withOutcome / (withOutcome + withoutOutcome),
    correctedRate: correction?.rate ?? null,
    bias: toEstimate(summaries[QUANTITY.meanBias]),
    ...(biasByLevel && {
      biasByLevel: table.levels.map((level, at) => ({
        level,
        ...toEstimate(summaries[QUANTITY.bias + at]),
      })),
    }),
    totalCases: correction?.totalCases ?? null,
    seenCases: { withOutcome, withoutOutcome },
    unseenCases: correction
      ? { withOutcome: correction.unseen[1], withoutOutcome: correction.unseen[0] }
      : null,
    caseSpread: toEstimate(summaries[QUANTITY.caseSpread]),
    ...(estimator === "paper" && { rootlessShare }),
    diagnostics: { ...diagnostics, sound: warnings.length === 0, warnings },
  };
}

function toEstimate({ mean, interval }: DrawSummary): Estimate {
  return { estimate: mean, interval };
}
