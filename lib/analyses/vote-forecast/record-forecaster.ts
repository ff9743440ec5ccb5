import { fitLogistic, predictLogistic } from "@/lib/learning/logistic-regression";
import { type Neighbours, type VoteFeatures, voteFeatures } from "./features";
import type { Chances, Term } from "./terms";
import type { ForecastColumn } from "./traits";

/** Each term counts for this much of the next, in the regression. */
const FADE = 0.97;
const TERMS_REMEMBERED = 30;

/** Forecasts any one of the terms from those before it, by ridge logistic regression. */
export class RecordForecaster {
  private readonly features: VoteFeatures;
  private readonly outcomes: number[];
  /** Each term's first row. */
  private readonly starts = [0];
  private coefficients?: Float64Array;

  constructor(
    private readonly terms: Term[],
    usable: ForecastColumn[],
    neighbours?: Neighbours,
  ) {
    this.features = voteFeatures(terms, usable, neighbours);
    this.outcomes = terms.flatMap(({ sittings }) =>
      sittings.flatMap(({ reversals = [] }) => reversals),
    );
    for (const { sittings } of terms) {
      this.starts.push(
        sittings.reduce((row, { justices }) => row + justices.length, this.starts.at(-1)!),
      );
    }
  }

  forecast(term: number): Chances {
    const { features, outcomes, starts } = this;
    const weights = new Float64Array(starts[term]);
    for (let age = 1, weight = 1; age <= Math.min(term, TERMS_REMEMBERED); age++, weight *= FADE) {
      weights.fill(weight, starts[term - age], starts[term - age + 1]);
    }
    const coefficients = fitLogistic(
      { features: features.rows, outcomes, weights },
      this.coefficients,
    );
    this.coefficients = coefficients;
    return this.bySitting(term, (row) => predictLogistic(features.rows, row, coefficients));
  }

  plainRecords(term: number): Chances {
    return this.bySitting(term, (row) => this.features.rates[row]);
  }

  private bySitting(term: number, chanceAt: (row: number) => number): Chances {
    let row = this.starts[term];
    return this.terms[term].sittings.map(({ justices }) => justices.map(() => chanceAt(row++)));
  }
}
