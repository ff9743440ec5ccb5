import { fingerprint } from "@/lib/fingerprint";
import type { Allocation } from "../allocation";
import { type BallotRating, receiptFor, type SaltedBallot } from "../receipts";
import type { RecordedBallot, RecordedFormula } from "./record";

const CHECK_LENGTH = 8;

export function ratingCheck(
  { raterId, salt }: Omit<SaltedBallot, "ratings">,
  { ratedId, score, reason }: BallotRating,
): string {
  return fingerprint([salt, raterId, ratedId, score, reason ?? null]).slice(0, CHECK_LENGTH);
}

/** A stored ballot brings the receipt that its rater was given. */
export function recordBallot(
  ballot: SaltedBallot,
  receipt: string = receiptFor(ballot),
): RecordedBallot {
  const { raterId, salt, ratings } = ballot;
  const checked = ratings.map((rating) => ({ ...rating, check: ratingCheck(ballot, rating) }));
  return { raterId, salt, receipt, ratings: checked };
}

export function recordFormula({ firms, unallocated, diagnostics }: Allocation): RecordedFormula {
  return {
    firms: firms.map(({ name, share, interval, simulationError }) => ({
      name,
      share,
      interval,
      simulationError,
    })),
    unallocated: unallocated && { share: unallocated.share },
    diagnostics,
  };
}
