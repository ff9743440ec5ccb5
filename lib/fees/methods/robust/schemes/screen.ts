import type { Observations } from "../observations";
import type { PilotFit } from "../pilot-fit";
import { makeScheme, type Scheme } from "./scheme";

const LEAST_LOG_POSTERIOR_ODDS = Math.log(0.01);
const LEAST_LOG_EVIDENCE = 1;

export interface MutualPair {
  firms: [number, number];
  ratings: number[];
}

export interface Suspect {
  scheme: Scheme;
  logPosteriorOdds: number;
  /** The log Bayes factor. */
  logEvidence: number;
}

interface GroupPrior {
  shift: number;
  shiftVariance: number;
  /** The standard deviation of each rating's own shift, as a part of the shared one. */
  spread: number;
}

/** Tests sets of ratings for a shared shift against the pilot fit, without refitting. */
export class Screen {
  readonly firmCount: number;
  readonly isChecked: Uint8Array;
  /** Those with a rating that others can check: nothing could tell the rest from honest pairs. */
  readonly pairs: MutualPair[] = [];
  readonly selfRatings: number[] = [];
  private readonly ratingIndices: Int32Array;
  private readonly received: number[][];

  constructor(
    { firmCount, firmOf, ballotOf, raterFirms, zeroVariances, isBound, isChecked }: Observations,
    private readonly pilot: PilotFit,
  ) {
    this.firmCount = firmCount;
    this.isChecked = isChecked;
    this.ratingIndices = new Int32Array(firmCount * firmCount).fill(-1);
    this.received = Array.from({ length: firmCount }, () => []);
    firmOf.forEach((rated, rating) => {
      const rater = raterFirms[ballotOf[rating]];
      if (rater < 0 || zeroVariances[rating] > 0) return;
      if (rater !== rated) this.received[rated].push(rating);
      // The lowest score on a ballot's scale is no favour.
      if (isBound[rating]) return;
      const back = this.ratingBy(rated, rater);
      this.ratingIndices[rater * firmCount + rated] = rating;
      if (rater === rated) {
        if (isChecked[rating]) this.selfRatings.push(rating);
      } else if (back >= 0 && (isChecked[rating] || isChecked[back])) {
        this.pairs.push({ firms: [rated, rater], ratings: [back, rating] });
      }
    });
  }

  /** -1 where there is no rating, or it is a zero or a bound. */
  ratingBy(rater: number, rated: number): number {
    return this.ratingIndices[rater * this.firmCount + rated];
  }

  /** The other firms' ratings of a firm, apart from zeros that stand for "next to nothing". */
  ratingsOf(firm: number): number[] {
    return [...this.received[firm]];
  }

  residual(rating: number): number {
    return this.pilot.residuals[rating];
  }

  /** How hard a rating pulls upward on the fit. */
  pull(rating: number): number {
    return this.pilot.precisions[rating] * this.pilot.residuals[rating];
  }

  /** The score and information of a shift that the ratings share. */
  private measure(ratings: number[]): { score: number; information: number } {
    const { precisions, covariance } = this.pilot;
    let score = 0;
    let information = 0;
    for (let at = 0; at < ratings.length; at++) {
      const rating = ratings[at];
      let absorbed = precisions[rating] * covariance.between(rating, rating);
      for (let before = 0; before < at; before++) {
        absorbed += 2 * precisions[ratings[before]] * covariance.between(rating, ratings[before]);
      }
      score += this.pull(rating);
      information += precisions[rating] * (1 - absorbed);
    }
    return { score, information: Math.max(information, 0) };
  }

  /**
   * Fixes the group's shift where it fits best, so that the group has no net pull while it is on,
   * and lowers its odds by as much as that choice flatters it.
   */
  suspect(kind: Scheme["kind"], ratings: number[], prior: GroupPrior, odds: number): Suspect {
    const { score, information } = this.measure(ratings);
    const precision = information + 1 / prior.shiftVariance;
    const expected = (score + prior.shift / prior.shiftVariance) / precision;
    const logEvidence =
      (expected * expected * precision -
        (prior.shift * prior.shift) / prior.shiftVariance -
        Math.log(precision * prior.shiftVariance)) /
      2;
    const shift = score / information;
    const extraVariance = prior.spread * prior.spread * shift * shift;
    const charge = Math.exp(logEvidence - (score * shift) / 2);
    return {
      scheme: makeScheme(kind, ratings, { shift, extraVariance }, odds * charge),
      logPosteriorOdds: expected * prior.shift > 0 ? logEvidence + Math.log(odds) : -Infinity,
      logEvidence,
    };
  }
}

export function isWorthTesting({ logPosteriorOdds, logEvidence }: Suspect): boolean {
  return logPosteriorOdds > LEAST_LOG_POSTERIOR_ODDS && logEvidence > LEAST_LOG_EVIDENCE;
}
