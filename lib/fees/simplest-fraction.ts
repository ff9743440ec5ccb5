const TOLERANCE = 1e-11;

/**
 * The first convergent of a positive number's continued fraction that agrees with it to eleven
 * digits. So 0.1 / 0.3 and 10 / 30, which differ in their last bit, both become 1/3.
 */
export function simplestFraction(value: number): number {
  let [numerator, earlierNumerator] = [1, 0];
  let [denominator, earlierDenominator] = [0, 1];
  let rest = value;
  for (;;) {
    const whole = Math.floor(rest);
    [numerator, earlierNumerator] = [whole * numerator + earlierNumerator, numerator];
    [denominator, earlierDenominator] = [whole * denominator + earlierDenominator, denominator];
    const fraction = numerator / denominator;
    if (!(Math.abs(fraction - value) > TOLERANCE * value)) return fraction;
    rest = 1 / (rest - whole);
  }
}
