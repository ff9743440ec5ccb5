/** A score as given, on the rater's own scale. A rating that is left blank has no entry. */
export interface Rating {
  rater: string;
  rated: string;
  score: number;
}

/** A rater who counts as `weight` ballots. Any rater not listed counts as one. */
export interface RaterWeight {
  rater: string;
  weight: number;
}

/** Who has a claim on the fund, who only rates, and what they said. */
export interface RatingSet {
  firms: string[];
  neutrals: string[];
  ratings: Rating[];
}

/** Something that was done with the input which the user should know of. */
export interface Notice {
  code: string;
  message: string;
}
