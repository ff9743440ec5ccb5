import { InputError } from "@/lib/errors";
import { compareNames, nameKey } from "../names";

/** Who rated whom. A rating with no score is taken to be positive. */
export interface RatingPattern {
  firms: string[];
  neutrals: string[];
  ratings: { rater: string; rated: string; score?: number }[];
}

export interface GatheredBallot {
  rater: string;
  /** The rater's index among the firms, or -1 for a neutral. */
  raterFirm: number;
  /** Indices of the firms that it rates, in the order given. */
  rated: number[];
  scores: number[];
  /** True when the rater scored itself and that score was left out. */
  droppedSelfRating: boolean;
}

export interface GatheredBallots {
  /** In `compareNames` order. */
  firms: string[];
  /** One for every firm and neutral, even if empty, in `compareNames` order. */
  ballots: GatheredBallot[];
}

/** Sorts ratings into ballots, and refuses a name that is repeated or unknown. */
export function gatherBallots(pattern: RatingPattern, selfRatings: boolean): GatheredBallots {
  const firms = pattern.firms.toSorted(compareNames);
  const ballots = [
    ...firms.map((firm, index) => emptyBallot(firm, index)),
    ...pattern.neutrals.map((neutral) => emptyBallot(neutral, -1)),
  ];
  const ballotOf = ballotFinder(ballots);

  for (const { rater, rated, score = 1 } of pattern.ratings) {
    const ballot = ballotOf(rater);
    const firm = ballotOf(rated).raterFirm;
    if (firm < 0) {
      throw new InputError(
        "neutral-rated",
        `${rater} rates ${rated}, who is a neutral and has no claim on the fund.`,
      );
    }
    if (firm === ballot.raterFirm && !selfRatings) {
      ballot.droppedSelfRating = true;
    } else {
      ballot.rated.push(firm);
      ballot.scores.push(score);
    }
  }
  return { firms, ballots: ballots.sort((a, b) => compareNames(a.rater, b.rater)) };
}

/** A ratio needs two firms and some positive score to measure them by. */
export function carriesRatio({ scores }: GatheredBallot): boolean {
  return scores.length > 1 && scores.some((score) => score > 0);
}

function emptyBallot(rater: string, raterFirm: number): GatheredBallot {
  return { rater, raterFirm, rated: [], scores: [], droppedSelfRating: false };
}

function ballotFinder(ballots: GatheredBallot[]): (name: string) => GatheredBallot {
  const byKey = new Map<string, GatheredBallot>();
  for (const ballot of ballots) {
    const key = nameKey(ballot.rater);
    if (byKey.has(key)) {
      throw new InputError("repeated-name", `${ballot.rater} is listed more than once.`);
    }
    byKey.set(key, ballot);
  }
  // Nearly every rating spells a name as the list does, which spares working out its key.
  const bySpelling = new Map(ballots.map((ballot) => [ballot.rater, ballot]));
  return (name) => {
    const ballot = bySpelling.get(name) ?? byKey.get(nameKey(name));
    if (ballot) return ballot;
    throw new InputError("unknown-name", `A rating names ${name}, who is not a firm or a neutral.`);
  };
}
