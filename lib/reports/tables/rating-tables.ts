import type { RatingAccount } from "@/lib/fees/allocation";
import type { MatterRecord } from "@/lib/fees/record/record";
import { nameFinder } from "@/lib/fees/record/recorded-input";
import { type CaseFile, effectCents } from "../case-file";
import { type Cell, figureColumn } from "../model";
import { dollars } from "./money-tables";

/** A rating as it was handed in, whether or not it reached the formula. */
export interface GivenRating {
  rater: string;
  rated: string;
  score: number;
  ratersReason?: string;
  account?: RatingAccount;
  /** How it counted, or why it did not, in plain words. */
  treatment: string;
}

export function givenRatings({ record, ratings }: CaseFile): GivenRating[] {
  const nameOf = nameFinder(record);
  const accounts = new Map(
    ratings.map((account) => [`${account.rater}\n${account.rated}`, account]),
  );
  return record.ballots.flatMap(({ raterId, ratings: given }) =>
    given.map(({ ratedId, score, reason }) => {
      const [rater, rated] = [nameOf(raterId), nameOf(ratedId)];
      const account = accounts.get(`${rater}\n${rated}`);
      const treatment = account?.reason ?? whyNotCounted(record, raterId, ratedId);
      return { rater, rated, score, ratersReason: reason, account, treatment };
    }),
  );
}

function whyNotCounted(record: MatterRecord, raterId: string, ratedId: string): string {
  const isExcluded = record.exclusions.some(
    (excluded) => excluded.raterId === raterId && (excluded.ratedId ?? ratedId) === ratedId,
  );
  if (isExcluded) return "Excluded by the special master.";
  if (record.affiliations.some((pair) => pair.includes(raterId) && pair.includes(ratedId))) {
    return "Not counted: the two firms are affiliated.";
  }
  return record.outsideFormula.includes(ratedId)
    ? "Not counted: the firm is outside the formula."
    : "Not counted: the firm or its rater was struck from the roster.";
}

export const ACCOUNT_COLUMNS = ["Score", "Implied share", "Weight", "Effect"].map(figureColumn);

export function accountCells(record: MatterRecord, { score, account }: GivenRating): Cell[] {
  if (!account) return [{ number: score }, null, null, null];
  const { impliedShare, weight, effectShare } = account;
  return [
    { number: score },
    impliedShare === null ? null : { fraction: impliedShare, digits: 2 },
    { fraction: weight, digits: 0 },
    dollars(effectCents(record, effectShare)),
  ];
}
