import type { BallotAccount, RatingAccount } from "@/lib/fees/allocation";
import type { MethodOutcome } from "@/lib/fees/compare-methods";
import type { Notice } from "@/lib/fees/ratings";
import type { MatterRecord } from "@/lib/fees/record/record";
import { formatTime } from "@/lib/time";
import type { Block, Report } from "./model";

export interface SettledFinding {
  title: string;
  sentence: string;
  outcome: "dismissed" | "excluded";
  reason: string;
  answers: { rater: string; question: string; answer: string | null }[];
}

export interface SupersededRun {
  at: string;
  label: string;
  status: string;
  inputHash: string;
  firms: { name: string; share: number }[];
}

/** A sealed record, and what its run stored beside the shares. Every amount is the record's. */
export interface CaseFile {
  record: MatterRecord;
  notices: Notice[];
  ratings: RatingAccount[];
  ballots: BallotAccount[];
  /** The same ballots under the other methods. Empty if they were never compared. */
  otherMethods: MethodOutcome[];
  /** False under confidential disclosure. */
  isOpen: boolean;
}

/** `withheld` is the public edition of a confidential matter. */
export type Edition = "full" | "public" | "withheld";

export function timeIn({ protocol }: MatterRecord, instant: string): string {
  return formatTime(instant, protocol.timeZone);
}

/** An effect on a share, in cents of what the formula divides. */
export function effectCents({ awards }: MatterRecord, effectShare: number | null): number | null {
  return effectShare === null ? null : Math.round(effectShare * awards.formulaCents);
}

export const SEALED = "Filed under seal";

export function courtDocument(
  { caption, court, docketNumber, simulated }: MatterRecord["matter"],
  { title, legend, blocks }: { title: string; legend?: string; blocks: Block[] },
): Report {
  return {
    caption,
    court,
    docketNumber,
    title,
    legend: [simulated && "Simulated matter: not a real case", legend].filter(Boolean).join(" · "),
    footer: [docketNumber, title].filter(Boolean).join(" · "),
    blocks,
  };
}
