import { mean } from "@/lib/numerics/vectors";
import type { Chances, Term } from "./terms";

const BINS = 10;

export interface ScoredVote {
  term: number;
  chance: number;
  reverses: number;
}

export interface Score {
  votes: number;
  accuracy: number;
  /** The mean squared error of the chances. */
  brier: number;
}

export interface CalibrationBin {
  votes: number;
  forecast: number;
  observed: number;
}

export function scoredVotes({ year, sittings }: Term, chances: Chances): ScoredVote[] {
  return sittings.flatMap(({ reversals = [] }, sitting) =>
    reversals.map((reverses, seat) => ({ term: year, chance: chances[sitting][seat], reverses })),
  );
}

export function score(votes: ScoredVote[]): Score {
  return {
    votes: votes.length,
    accuracy: mean(votes.map(({ chance, reverses }) => Number(Number(chance >= 0.5) === reverses))),
    brier: mean(votes.map(({ chance, reverses }) => (chance - reverses) * (chance - reverses))),
  };
}

export function calibration(votes: ScoredVote[]): CalibrationBin[] {
  const binOf = ({ chance }: ScoredVote): number => Math.min(Math.floor(chance * BINS), BINS - 1);
  return Array.from({ length: BINS }, (_, bin) => votes.filter((vote) => binOf(vote) === bin))
    .filter((own) => own.length > 0)
    .map((own) => ({
      votes: own.length,
      forecast: mean(own.map(({ chance }) => chance)),
      observed: mean(own.map(({ reverses }) => reverses)),
    }));
}
