import type { DrawSummary } from "./summarize-draws";

// The limits that Vehtari et al. (2021) advise.
export const LARGEST_RHAT = 1.01;
const LEAST_ESS = 400;

export interface SamplingRun {
  chains: number;
  draws: number;
  /** Absent for a sampler that follows no trajectory. */
  divergences?: number;
}

export interface Convergence extends SamplingRun {
  sound: boolean;
  /** Why the fit is not sound, in plain words. */
  warnings: string[];
  /** Absent where the chains are too short, or too stuck, to compare. */
  maxRhat?: number;
  minBulkEss: number;
  minTailEss: number;
}

/** Whether the draws can be relied on, going by the worst of the quantities. */
export function judgeConvergence(summaries: DrawSummary[], run: SamplingRun): Convergence {
  const maxRhat = Math.max(...summaries.map(({ rhat }) => rhat));
  const minBulkEss = Math.min(...summaries.map(({ bulkEss }) => bulkEss));
  const minTailEss = Math.min(...summaries.map(({ tailEss }) => tailEss));
  const leastEss = Math.min(minBulkEss, minTailEss);
  const isComparable = Number.isFinite(maxRhat);
  const warnings = [];
  if (!isComparable) {
    warnings.push("The simulation's separate runs are too short or too still to be compared.");
  } else if (maxRhat > LARGEST_RHAT) {
    warnings.push(
      `The simulation's separate runs disagree (R-hat is ${maxRhat.toFixed(3)}, and should be at most ${LARGEST_RHAT}).`,
    );
  }
  if (leastEss < LEAST_ESS) {
    warnings.push(
      `The simulation is worth only ${Math.floor(leastEss)} independent draws, and needs at least ${LEAST_ESS}.`,
    );
  }
  if (run.divergences) {
    warnings.push(
      `The simulation lost its way on ${run.divergences} of ${run.draws} draws (divergences), so it may have missed some possible answers.`,
    );
  }
  return {
    sound: warnings.length === 0,
    warnings,
    ...run,
    ...(isComparable && { maxRhat }),
    minBulkEss,
    minTailEss,
  };
}
