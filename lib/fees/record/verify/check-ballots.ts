import { matterSeed, receiptFor } from "../../receipts";
import type { RecordedBallot, SealedRecord } from "../record";
import { ratingCheck } from "../record-parts";
import { nameFinder } from "../recorded-input";
import type { Fault } from "./fault";

export function checkBallots(record: SealedRecord): Fault[] {
  const nameOf = nameFinder(record);
  const seen = new Set<string>();
  return record.ballots.flatMap((ballot, index) => {
    const path = `ballots[${index}]`;
    if (seen.has(ballot.raterId)) {
      return [{ path, message: `${nameOf(ballot.raterId)} has a second ballot.` }];
    }
    seen.add(ballot.raterId);
    return checkBallot(ballot, path, nameOf);
  });
}

function checkBallot(
  ballot: RecordedBallot,
  path: string,
  nameOf: (id: string) => string,
): Fault[] {
  const ratings = ballot.ratings.map(({ ratedId, score, reason }) => ({ ratedId, score, reason }));
  if (receiptFor({ ...ballot, ratings }) === ballot.receipt) return [];

  const rater = nameOf(ballot.raterId);
  const altered = ballot.ratings.flatMap((rating, index) => {
    if (ratingCheck(ballot, rating) === rating.check) return [];
    const message = `The rating that ${rater} gave ${nameOf(rating.ratedId)}, here a score of ${rating.score}, is not the one that its receipt was issued for.`;
    return [{ path: `${path}.ratings[${index}]`, message }];
  });
  if (altered.length > 0) return altered;
  return [{ path, message: `The ballot of ${rater} does not match its receipt.` }];
}

export function checkSeed(record: SealedRecord): Fault[] {
  if (record.kind !== "matter") return [];
  const seed = matterSeed(record.firstClose.protocol, record.firstClose.receipts);
  if (seed === record.seed) return [];
  const message = `The record has ${record.seed}, but the protocol and receipts of the first close give ${seed}.`;
  return [{ path: "seed", message }];
}
