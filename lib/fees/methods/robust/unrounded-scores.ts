import type { Random } from "@/lib/numerics/random";
import { drawTruncatedNormal } from "@/lib/numerics/truncated-normal";
import type { Verdicts } from "./verdicts";

/** A range wider than this many times the noise holds a chain back, unless its score slides too. */
const LOOSE = 4;
/** Stands in for a flat prior, where a ballot has only loose scores. */
const LEAST_PRECISION = 1e-12;

/** One margin of the rating matrix, as far as sliding needs it. */
export interface Lines {
  lineOf: Int32Array;
  effects: Float64Array;
  priorPrecisions: Float64Array;
  target(rating: number): number;
}

/** Samples what each rounded score was before it was rounded. */
export class UnroundedScores {
  private readonly rounded: Int32Array;
  private readonly isLoose: Uint8Array;
  private readonly slidingLines = new Map<Lines, { line: number; ratings: Int32Array }[]>();

  constructor(
    private readonly verdicts: Verdicts,
    private readonly random: Random,
    private readonly firms: Lines,
    private readonly ballots: Lines,
  ) {
    const { lows, highs, isBound, startingVariance } = verdicts.model;
    const widest = LOOSE * Math.sqrt(startingVariance);
    this.rounded = Int32Array.from(lows.keys()).filter((rating) => lows[rating] < highs[rating]);
    this.isLoose = isBound.map((bound, at) => Number(bound || highs[at] - lows[at] > widest));
    for (const margin of [firms, ballots]) {
      const lines = Array.from(margin.effects, (): number[] => []);
      margin.lineOf.forEach((line, rating) => lines[line].push(rating));
      const sliding = lines
        .map((ratings, line) => ({ line, ratings: Int32Array.from(ratings) }))
        .filter(({ ratings }) => ratings.some((rating) => this.isLoose[rating]));
      this.slidingLines.set(margin, sliding);
    }
  }

  /** A Gibbs step for each score, within its range. */
  draw(): void {
    const { verdicts, random, rounded, firms } = this;
    const { lows, highs } = verdicts.model;
    const { logScores } = verdicts.state;
    for (let at = 0; at < rounded.length; at++) {
      const rating = rounded[at];
      const error = firms.target(rating) - firms.effects[firms.lineOf[rating]];
      const expected = logScores[rating] - error;
      const sharpness = Math.sqrt(verdicts.precisions[rating]);
      const z = drawTruncatedNormal(
        random,
        (lows[rating] - expected) * sharpness,
        (highs[rating] - expected) * sharpness,
      );
      verdicts.moveScore(rating, z / sharpness - error);
    }
  }

  /**
   * Draws each line's effect together with its loose scores, whose errors stay as they are. Taking
   * turns, the two would creep through a wide range a small step at a time.
   */
  slide(margin: Lines): void {
    const { verdicts, random, isLoose } = this;
    const { lows, highs } = verdicts.model;
    const { logScores } = verdicts.state;
    for (const { line, ratings } of this.slidingLines.get(margin)!) {
      const effect = margin.effects[line];
      let precision = margin.priorPrecisions[line] + LEAST_PRECISION;
      let pull = -margin.priorPrecisions[line] * effect;
      let down = -Infinity;
      let up = Infinity;
      for (let at = 0; at < ratings.length; at++) {
        const rating = ratings[at];
        if (isLoose[rating]) {
          down = Math.max(down, lows[rating] - logScores[rating]);
          up = Math.min(up, highs[rating] - logScores[rating]);
        } else {
          precision += verdicts.precisions[rating];
          pull += verdicts.precisions[rating] * (margin.target(rating) - effect);
        }
      }
      const [centre, sharpness] = [pull / precision, Math.sqrt(precision)];
      const z = drawTruncatedNormal(random, (down - centre) * sharpness, (up - centre) * sharpness);
      const step = centre + z / sharpness;
      margin.effects[line] += step;
      for (let at = 0; at < ratings.length; at++) {
        if (isLoose[ratings[at]]) verdicts.moveScore(ratings[at], step);
      }
    }
  }
}
