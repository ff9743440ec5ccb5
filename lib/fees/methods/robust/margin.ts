import type { Random } from "@/lib/numerics/random";
import { HONEST, OUTLIER, WILD } from "./priors";
import { GRADE_COUNT, type Verdicts } from "./verdicts";

/** A line with more ratings than this has a clear majority, and needs no jump between camps. */
const LONGEST_JUMPING_LINE = 12;

/**
 * One margin of the rating matrix: the firms' columns with their log shares, or the ballots' rows
 * with their scales. Given the other margin its lines are independent, so each line's effect can be
 * integrated out while its ratings are judged. A verdict then never has to wait for the effect
 * that it has itself pulled out of place.
 */
export class Margin {
  /** The effects' conditional means at the last draw. */
  readonly means: Float64Array;
  private readonly totals: Float64Array;
  private readonly sums: Float64Array;
  private readonly shortLines: number[][];
  private readonly chances = new Float64Array(GRADE_COUNT);
  private readonly formerGrades: Uint8Array;

  constructor(
    private readonly verdicts: Verdicts,
    private readonly random: Random,
    readonly lineOf: Int32Array,
    readonly effects: Float64Array,
    private readonly crossLineOf: Int32Array,
    private readonly crossEffects: Float64Array,
    readonly priorPrecisions: Float64Array,
  ) {
    this.formerGrades = new Uint8Array(lineOf.length);
    this.means = new Float64Array(effects.length);
    this.totals = new Float64Array(effects.length);
    this.sums = new Float64Array(effects.length);
    const lines = Array.from(effects, (): number[] => []);
    lineOf.forEach((line, rating) => lines[line].push(rating));
    this.shortLines = lines.filter(({ length }) => length > 1 && length <= LONGEST_JUMPING_LINE);
  }

  /** Comes before any judging or drawing. */
  tally(): void {
    const { totals, sums, lineOf } = this;
    const { precisions } = this.verdicts;
    for (let line = 0; line < totals.length; line++) {
      totals[line] = this.priorPrecisions[line];
      sums[line] = 0;
    }
    for (let rating = 0; rating < lineOf.length; rating++) {
      totals[lineOf[rating]] += precisions[rating];
      sums[lineOf[rating]] += precisions[rating] * this.target(rating);
    }
  }

  drawEffects(): void {
    const { totals, sums, means, effects, random } = this;
    for (let line = 0; line < totals.length; line++) {
      means[line] = sums[line] / totals[line];
      effects[line] = means[line] + random.normal() / Math.sqrt(totals[line]);
    }
  }

  /** A Gibbs step for each of these ratings' grades. */
  judgeRatings(ratings: Int32Array): void {
    const { verdicts, random, totals, sums, lineOf, chances } = this;
    const { precisions, rulers, leastWidenings } = verdicts;
    const { grades, gradeRates } = verdicts.state;
    const { extremities, ballotOf } = verdicts.model;
    const wildOdds = gradeRates[WILD] / gradeRates[HONEST];
    const tameOdds = 1 / gradeRates[HONEST] - 1 - wildOdds;
    for (let at = 0; at < ratings.length; at++) {
      const rating = ratings[at];
      const luck = random.uniform();
      if (rulers[rating] >= 0) {
        grades[rating] = pickGrade(gradeRates, luck);
        continue;
      }
      const line = lineOf[rating];
      const precision = precisions[rating];
      const target = this.target(rating);
      const rest = totals[line] - precision;
      const gap = (target * totals[line] - sums[line]) / rest;
      if (grades[rating] === HONEST) {
        // With z the gap in standard deviations, exp(z²/2) ≤ 1/(1 - z²/4)², which mostly settles it.
        const forecastPrecision = (precision * rest) / totals[line];
        const room = 1 - 0.25 * gap * gap * forecastPrecision;
        const margin = luck * room * room;
        const odds = tameOdds + wildOdds * extremities[rating];
        const widening = 1 + leastWidenings[ballotOf[rating]] * forecastPrecision;
        if (room > 0 && margin * margin * widening > odds * odds) continue;
      }
      const total = verdicts.weighGrades(rating, gap, 1 / rest, chances);
      grades[rating] = pickGrade(chances, luck * total);
      const added =
        (precisions[rating] = 1 / verdicts.varianceAt(rating, grades[rating])) - precision;
      totals[line] += added;
      sums[line] += added * target;
    }
  }

  /** A Metropolis step that turns each scheme on or off, and one that trades it for its rival. */
  judgeSchemes(): void {
    const { schemes } = this.verdicts.model;
    const { isSchemeOn } = this.verdicts.state;
    for (let scheme = 0; scheme < schemes.length; scheme++) {
      const { trialChance, rival } = schemes[scheme];
      if (isSchemeOn[scheme]) this.tryToggling(scheme, -1, trialChance);
      else if (this.random.uniform() < trialChance) this.tryToggling(scheme, -1, 1 / trialChance);
      if (rival < 0 || isSchemeOn[rival] === isSchemeOn[scheme]) continue;
      // Off first and then on, so that the trade back retraces these steps.
      if (isSchemeOn[scheme]) this.tryToggling(scheme, rival, 1);
      else this.tryToggling(rival, scheme, 1);
    }
  }

  /**
   * Where a line's ratings fall into two camps, proposes to move its effect by the gap between two
   * of them, with their grades summed out. It needs effects that are freshly drawn.
   */
  jumpBetweenCamps(): void {
    const { verdicts, random, chances, formerGrades } = this;
    const { grades } = verdicts.state;
    for (const ratings of this.shortLines) {
      if (!this.hasOutlier(ratings)) continue;
      const line = this.lineOf[ratings[0]];
      const from = random.below(ratings.length);
      const to = (from + 1 + random.below(ratings.length - 1)) % ratings.length;
      const effect = this.effects[line];
      const moved = effect + this.target(ratings[to]) - this.target(ratings[from]);
      const logRatio = this.logDensity(ratings, moved) - this.logDensity(ratings, effect);
      if (!(Math.log(random.uniform()) < logRatio)) continue;

      for (let at = 0; at < ratings.length; at++) {
        const rating = ratings[at];
        formerGrades[rating] = grades[rating];
        if (!this.verdicts.isGraded(rating)) continue;
        const total = verdicts.weighGrades(rating, this.target(rating) - moved, 0, chances);
        grades[rating] = pickGrade(chances, random.uniform() * total);
      }
      // The move back is tried only from a state with an outlier, so no other may be entered.
      if (this.hasOutlier(ratings)) this.effects[line] = moved;
      else for (const rating of ratings) grades[rating] = formerGrades[rating];
      for (const rating of ratings) verdicts.refresh(rating);
    }
  }

  /** What a rating says its line's effect is. */
  target(rating: number): number {
    return this.verdicts.values[rating] - this.crossEffects[this.crossLineOf[rating]];
  }

  private hasOutlier(ratings: number[]): boolean {
    const { grades } = this.verdicts.state;
    for (let at = 0; at < ratings.length; at++) if (grades[ratings[at]] >= OUTLIER) return true;
    return false;
  }

  private logDensity(ratings: number[], effect: number): number {
    let squares = this.priorPrecisions[this.lineOf[ratings[0]]] * effect * effect;
    let product = 1;
    for (const rating of ratings) {
      const gap = this.target(rating) - effect;
      if (this.verdicts.isGraded(rating))
        product *= this.verdicts.weighGrades(rating, gap, 0, this.chances);
      else squares += this.verdicts.precisions[rating] * gap * gap;
    }
    return Math.log(product) - 0.5 * squares;
  }

  private tryToggling(scheme: number, partner: number, proposalRatio: number): void {
    this.rememberGrades(scheme);
    if (partner >= 0) this.rememberGrades(partner);
    const ratio = proposalRatio * this.toggle(scheme) * (partner < 0 ? 1 : this.toggle(partner));
    if (this.random.uniform() < ratio) return;
    if (partner >= 0) this.undo(partner);
    this.undo(scheme);
  }

  /**
   * Switches the scheme's ratings one at a time, and returns the Metropolis ratio. A large scheme would
   * wait long for grades that suit it, so its grades are summed out and drawn afresh. For that,
   * turning on takes the ratings in the opposite order to turning off.
   */
  private toggle(scheme: number): number {
    const { verdicts, random, totals, sums, chances } = this;
    const { grades, gradeRates, isSchemeOn } = verdicts.state;
    const { ratings } = verdicts.model.schemes[scheme];
    const isOn = (isSchemeOn[scheme] ^= 1);
    const isLarge = ratings.length > 2;
    let ratio = isOn ? verdicts.priorOdds(scheme) : 1 / verdicts.priorOdds(scheme);
    for (let at = 0; at < ratings.length; at++) {
      const rating = ratings[isOn ? ratings.length - 1 - at : at];
      const line = this.lineOf[rating];
      this.count(rating, -1);
      const variance = 1 / totals[line];
      const forecast = sums[line] * variance;
      const before = this.forecastDensity(rating, forecast, variance, isLarge);
      verdicts.refresh(rating);
      const after = this.forecastDensity(rating, forecast, variance, isLarge);
      ratio *= after / before;
      if (isLarge && verdicts.isGraded(rating)) {
        grades[rating] = pickGrade(chances, random.uniform() * after);
        verdicts.refresh(rating);
      } else if (isLarge && verdicts.model.isGraded[rating]) {
        grades[rating] = pickGrade(gradeRates, random.uniform());
      }
      this.count(rating, 1);
    }
    return ratio;
  }

  /** Over all grades, it leaves each one's part of it in `chances`. */
  private forecastDensity(
    rating: number,
    forecast: number,
    variance: number,
    overGrades: boolean,
  ): number {
    const { verdicts } = this;
    const gap = this.target(rating) - forecast;
    if (overGrades && verdicts.isGraded(rating))
      return verdicts.weighGrades(rating, gap, variance, this.chances);
    const precision = 1 / (1 / verdicts.precisions[rating] + variance);
    return Math.sqrt(precision) * Math.exp(-0.5 * gap * gap * precision);
  }

  private rememberGrades(scheme: number): void {
    const { model, state } = this.verdicts;
    for (const rating of model.schemes[scheme].ratings)
      this.formerGrades[rating] = state.grades[rating];
  }

  private undo(scheme: number): void {
    const { model, state } = this.verdicts;
    state.isSchemeOn[scheme] ^= 1;
    for (const rating of model.schemes[scheme].ratings) {
      this.count(rating, -1);
      state.grades[rating] = this.formerGrades[rating];
      this.verdicts.refresh(rating);
      this.count(rating, 1);
    }
  }

  /** Adds a rating to its line's tally, or with a sign of -1 takes it out. */
  private count(rating: number, sign: number): void {
    const precision = sign * this.verdicts.precisions[rating];
    this.totals[this.lineOf[rating]] += precision;
    this.sums[this.lineOf[rating]] += precision * this.target(rating);
  }
}

/** The honest grade takes the highest values of `position`, as the shortcut above assumes. */
function pickGrade(chances: Float64Array, position: number): number {
  let grade = GRADE_COUNT - 1;
  while (grade > HONEST && (position -= chances[grade]) > 0) grade--;
  return grade;
}
