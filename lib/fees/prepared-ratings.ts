/** A ballot that names at least two firms, so that it carries a ratio. */
export interface PreparedBallot {
  rater: string;
  /** The rater's index among the firms, or -1 for a neutral. */
  raterFirm: number;
  weight: number;
  /** Indices of the firms that it rates, rising. */
  rated: number[];
  /** Positive, and adding to one. */
  scores: number[];
  /** True where the score was typed as zero and stands for "next to nothing". */
  wasZero: boolean[];
}

/** What a method is given: linked ballots, with firms and raters in `compareNames` order. */
export interface PreparedRatings {
  firms: string[];
  ballots: PreparedBallot[];
}
