import type { Assignment } from "./assignment";
import type { Disparities } from "./disparities";
import type { Disagreement } from "./estimate-disagreement";

export interface DisagreementResult extends Disagreement, Disparities {
  caseCount: number;
  judgeCount: number;
  /** Of the judges, in the middle by caseload. */
  medianCaseload: number;
  assignment: Assignment | null;
}
