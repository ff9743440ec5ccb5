import type { Facts } from "@/lib/citations/read-cases";

/** The only columns that a forecast may read. None is filled by the decision. */
export const FORECAST_COLUMNS = [
  "lcDispositionDirection",
  "issueArea",
  "issue",
  "petitioner",
  "respondent",
  "caseSource",
  "certReason",
  "lcDisposition",
  "lcDisagreement",
  "docket",
] as const satisfies (keyof Facts)[];

export type ForecastColumn = (typeof FORECAST_COLUMNS)[number];

export interface Traits extends Omit<Facts, "docket"> {
  /** 1 if a reversal would be liberal, -1 if conservative, and 0 if that is not known. */
  slant: number;
  petitionerKind?: string;
  respondentKind?: string;
  feeStatus?: string;
}

/** The Supreme Court Database's codes for those accused or convicted of crime. */
const ACCUSED = new Set([100, 126, 137, 213, 215]);
/** Docket numbers from here up are for those who can't pay the fees. */
const FIRST_UNPAID_DOCKET = 5000;

export function traitsOf(facts: Facts, columns: ForecastColumn[]): Traits {
  const { docket, ...known }: Facts = Object.fromEntries(columns.map((key) => [key, facts[key]]));
  const direction = known.lcDispositionDirection;
  return {
    ...known,
    slant: direction === "1" ? 1 : direction === "2" ? -1 : 0,
    petitionerKind: known.petitioner && partyKind(Number(known.petitioner)),
    respondentKind: known.respondent && partyKind(Number(known.respondent)),
    feeStatus: docket && feeStatus(docket),
  };
}

function partyKind(code: number): string {
  if (code === 1 || code === 27 || (code >= 300 && code < 500)) return "federal";
  if (code <= 28) return "state";
  return ACCUSED.has(code) ? "accused" : "private";
}

function feeStatus(docket: string): string {
  const number = Number(/^\d\d[-–](\d+)$/.exec(docket)?.[1]);
  return number >= FIRST_UNPAID_DOCKET || /\bM(?:isc)?\b/i.test(docket) ? "unpaid" : "paid";
}
