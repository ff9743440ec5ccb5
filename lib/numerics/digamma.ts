/** For a positive argument: its recurrence, then the series in Abramowitz and Stegun, 6.3.18. */
export function digamma(argument: number): number {
  let shifted = argument;
  let sum = 0;
  for (; shifted < 6; shifted++) sum -= 1 / shifted;
  const inverseSquare = 1 / (shifted * shifted);
  const series = inverseSquare * (1 / 12 - inverseSquare * (1 / 120 - inverseSquare / 252));
  return sum + Math.log(shifted) - 0.5 / shifted - series;
}
