import type { Random } from "@/lib/numerics/random";
import {
  COMMON_NOISE,
  GRADES,
  HONEST,
  PACT,
  POOLING,
  RATER_NOISE_DEGREES,
  rateEvidence,
  SELF_PROMOTION,
} from "./priors";
import { GRADE_COUNT, type Verdicts } from "./verdicts";

const PROMOTION_EVIDENCE = 2;

/** Conjugate draws of each rater's noise, then of the common noise. */
export function drawNoise(
  verdicts: Verdicts,
  logShares: Float64Array,
  scales: Float64Array,
  random: Random,
): void {
  const { model, state, values } = verdicts;
  const { ballotCount, ballotStarts, ballotWeights, firmOf } = model;
  let commonSquares = model.noisePriorSquares;
  for (let ballot = 0; ballot < ballotCount; ballot++) {
    const weight = ballotWeights[ballot];
    let squares = 0;
    let plainSquares = 0;
    for (let rating = ballotStarts[ballot]; rating < ballotStarts[ballot + 1]; rating++) {
      let error = values[rating] - logShares[firmOf[rating]] - scales[ballot];
      if (verdicts.isPlain(rating)) {
        plainSquares += error * error;
        continue;
      }
      const noise = verdicts.noiseVariance(rating);
      const extra = verdicts.extraVariance(rating);
      if (extra > 0) {
        // Only part of this error is the rater's noise, and that part is drawn.
        const part = noise / (noise + extra);
        error = part * error + Math.sqrt((part * extra) / weight) * random.normal();
      }
      squares += (weight * error * error) / noise;
    }
    squares += (weight * plainSquares) / verdicts.raterVariance(ballot);
    squares *= state.relativeVariances[ballot];
    // A weight is the court's word on how much a ballot counts, which a learned noise would undo.
    if (weight === 1) {
      const degrees = RATER_NOISE_DEGREES + ballotStarts[ballot + 1] - ballotStarts[ballot];
      state.relativeVariances[ballot] =
        (RATER_NOISE_DEGREES + squares) / (2 * random.gamma(degrees / 2));
    }
    commonSquares += (squares * state.commonVariance) / state.relativeVariances[ballot];
  }
  state.commonVariance =
    commonSquares / (2 * random.gamma((COMMON_NOISE.degrees + firmOf.length) / 2));
  verdicts.refreshPrecisions();
}

/** A conjugate draw of how widely the pooled firms' log shares vary. */
export function drawShareSpread(
  { model, state }: Verdicts,
  logShares: Float64Array,
  random: Random,
): void {
  let degrees = POOLING.degrees;
  let squares = degrees * POOLING.variance;
  for (let firm = 0; firm < logShares.length; firm++) {
    degrees += model.isPooled[firm];
    squares += model.isPooled[firm] * logShares[firm] * logShares[firm];
  }
  if (degrees === POOLING.degrees) return;
  const precision = (2 * random.gamma(degrees / 2)) / squares;
  for (let firm = 0; firm < logShares.length; firm++) {
    if (model.isPooled[firm]) state.sharePrecisions[firm] = precision;
  }
}

/** Conjugate draws of how common each grade is, and pacts, and self-promotion. */
export function drawRates(verdicts: Verdicts, random: Random): void {
  const { model, state } = verdicts;
  const { grades, gradeRates } = state;
  const { isGraded } = model;
  const evidence = rateEvidence(grades.length);
  for (let grade = 0; grade < GRADE_COUNT; grade++)
    gradeRates[grade] = evidence * GRADES[grade].rate;
  let honest = 0;
  for (let rating = 0; rating < grades.length; rating++) {
    if (grades[rating] === HONEST) honest += isGraded[rating];
    else gradeRates[grades[rating]]++;
  }
  gradeRates[HONEST] += honest;
  let total = 0;
  for (let grade = 0; grade < GRADE_COUNT; grade++) {
    total += gradeRates[grade] = random.gamma(gradeRates[grade]);
  }
  for (let grade = 0; grade < GRADE_COUNT; grade++) gradeRates[grade] /= total;

  let pacts = 0;
  let pactsOn = 0;
  let promotions = 0;
  let promotionsOn = 0;
  for (let scheme = 0; scheme < model.schemes.length; scheme++) {
    const { kind, odds } = model.schemes[scheme];
    if (odds !== undefined) break;
    if (kind === "pact") {
      pacts++;
      pactsOn += state.isSchemeOn[scheme];
    } else {
      promotions++;
      promotionsOn += state.isSchemeOn[scheme];
    }
  }
  state.pactOdds = drawOdds(PACT.rate, rateEvidence(pacts), pactsOn, pacts, random);
  if (promotions === 0) return;
  const { rate } = SELF_PROMOTION;
  state.promotionOdds = drawOdds(rate, PROMOTION_EVIDENCE, promotionsOn, promotions, random);
}

function drawOdds(rate: number, evidence: number, on: number, all: number, random: Random): number {
  return random.gamma(rate * evidence + on) / random.gamma((1 - rate) * evidence + all - on);
}
