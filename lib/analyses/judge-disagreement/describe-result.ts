import { plural } from "@/lib/plural";
import { type Estimate, type Findings, formatCell, percent } from "../findings";
import { HEADLINE_BINS } from "./effects";
import { WIDENING } from "./estimate-disagreement";
import type { DisagreementResult } from "./result";

const AMPLE_CASES = 2_000;
const AMPLE_CASELOAD = 30;
/** From the half-width of a 95% interval to that of a 99% one. */
const TO_99 = 1.314;

const decimal = (value: number): string => formatCell(value, { format: "decimal" });

function range({ interval: [low, high] }: Estimate, show: (value: number) => string): string {
  return `95% interval ${show(low)} to ${show(high)}`;
}

function areTooFew({ caseCount, medianCaseload }: DisagreementResult): boolean {
  return caseCount < AMPLE_CASES || medianCaseload < AMPLE_CASELOAD;
}

export function headline(result: DisagreementResult): string {
  const { reassigned, assignment } = result;
  const figure = `${percent(reassigned.estimate)} of these cases`;
  const interval = range(reassigned, percent);
  const isFound = reassigned.interval[0] > 0;
  const notFound = areTooFew(result)
    ? "The data are too few to tell how much the judges matter."
    : "These data do not show that outcomes depend on the judges, though they cannot rule it out.";
  if (assignment && !assignment.looksRandom) {
    const finding = isFound
      ? `Taken at face value, ${figure} would come out differently if they were reassigned (${interval}).`
      : notFound;
    return `Cases do not seem to be assigned at random, so the differences may come from the cases and not the judges. ${finding}`;
  }
  if (!isFound) return notFound;
  return (
    `At least ${figure} would come out differently if they were reassigned (${interval}). ` +
    "That is a floor: it counts only the disagreement that these data reveal."
  );
}

export function doubts(result: DisagreementResult): string[] {
  const { assignment, quantileCheck, caseCount, medianCaseload } = result;
  const { estimate, interval } = quantileCheck;
  return [
    !assignment && "With no case features, random assignment could not be tested.",
    assignment?.looksRandom === false &&
      `Within a pool of assignment, "${assignment.feature}" predicts who hears a case. If assignment depends on it, add it to the columns that mark the pools (strata).`,
    Math.abs(estimate) > TO_99 * (interval[1] - estimate) &&
      "The panels' quantiles are related to the cases' own chances of the outcome, which they should not be.",
    areTooFew(result) &&
      `The data are too few to reveal much: ${plural(caseCount, "case")}, of which the typical judge heard ${medianCaseload}.`,
  ].filter((doubt) => typeof doubt === "string");
}

export function diagnosticLines(result: DisagreementResult): Findings["diagnostics"] {
  const { assignment, quantileCheck, screened } = result;
  const lines = {
    Compared: `${plural(result.caseCount, "case")}, before ${plural(result.judgeCount, "judge")}`,
    "Random assignment": assignment
      ? `${assignment.looksRandom ? "Passed" : "Failed"} (p = ${decimal(assignment.pValue)}; it fails at 0.010 or less)`
      : "Not tested",
    "Slope of quantiles on a case's own chance": `${decimal(quantileCheck.estimate)} (${range(quantileCheck, decimal)})`,
    "Features kept by screening": screened
      .map(({ feature, folds }) => `${feature} (${plural(folds, "fold")})`)
      .join(", "),
  };
  return Object.entries(lines).map(([label, value]) => ({ label, value }));
}

export const ASSUMPTIONS = [
  "Within a pool of assignment (a stratum), cases are assigned at random, and any of its panels could have heard any of its cases.",
  "The features were fixed before assignment, and the judges had no say in which cases are in the file.",
  "One case's outcome does not depend on who heard another.",
  "Every estimate is a floor. Disagreement that the features do not reveal is missed, so a small figure does not show that judges agree.",
  `The share that reassignment would change uses ${HEADLINE_BINS} bins. Intervals for quantiles' effects are ${WIDENING} times the usual robust ones, because cross-fitted quantiles are not independent.`,
];
