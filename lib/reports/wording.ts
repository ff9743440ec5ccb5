import type { Adjustment } from "@/lib/fees/ledger/ledger";
import { formatDollars } from "@/lib/fees/money";
import type { RulingOutcome } from "@/lib/fees/record/record";

export const OUTCOME_LABELS: Record<RulingOutcome, string> = {
  sustained: "Sustained",
  sustainedInPart: "Sustained in part",
  overruled: "Overruled",
  withdrawn: "Withdrawn",
};

export const METHOD_SOURCE =
  "The approach follows Edward K. Cheng, Selected Legal Applications for Bayesian Methods, chapter 2 (Ph.D. dissertation, Columbia University, 2018).";

export function describeAdjustment({ kind, cents }: Adjustment): string {
  if (kind === "fixed") return `Fixed at ${formatDollars(cents)}`;
  return `${cents < 0 ? "Lowered" : "Raised"} by ${formatDollars(Math.abs(cents))}`;
}

export const PAYMENTS_EXPLAINED =
  "The balance due to a firm is its award, with its approved expenses and its capital contribution, less what it has already been paid.";

export const OVERPAID_EXPLAINED =
  "Each of these firms has already been paid more than its award. The excess is set off against its expenses and capital. A balance below zero is owed back to the fund.";

export const LODESTAR_EXPLAINED =
  "A firm's lodestar is its hours at its hourly rates, and its multiplier is its award divided by its lodestar. The lodestar plays no part in the formula. It is a check on the result.";
