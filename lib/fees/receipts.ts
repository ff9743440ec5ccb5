import { fingerprint, seedFrom } from "@/lib/fingerprint";
import type { Protocol } from "./protocol";

export interface BallotRating {
  ratedId: string;
  score: number;
  reason?: string;
}

export interface SaltedBallot {
  raterId: string;
  ratings: BallotRating[];
  /** Random and secret, so that nobody can test guesses at the scores against the receipt. */
  salt: string;
}

export function inIdOrder(ratings: BallotRating[]): BallotRating[] {
  return ratings.toSorted((first, second) => (first.ratedId < second.ratedId ? -1 : 1));
}

export function receiptFor({ raterId, ratings, salt }: SaltedBallot): string {
  return fingerprint({ raterId, ratings: inIdOrder(ratings), salt });
}

/** From the protocol and the receipts as they stood at the first close. */
export function matterSeed(protocol: Protocol, receipts: string[]): number {
  return seedFrom({ protocol, receipts: receipts.toSorted() });
}
