import type { Random } from "./random";

const ROOT_TWO_PI = Math.sqrt(2 * Math.PI);

/** A standard normal draw between `low` and `high`, by whichever of Robert's (1995) rejections suits. */
export function drawTruncatedNormal(random: Random, low: number, high: number): number {
  if (low + high < 0) return -drawTruncatedNormal(random, -high, -low);
  const nearest = Math.max(low, 0);
  const fall = high * high - nearest * nearest;
  if (fall < 2.5) {
    for (;;) {
      const z = low + (high - low) * random.uniform();
      const exponent = 0.5 * (nearest * nearest - z * z);
      const luck = random.uniform();
      if (luck < 1 + exponent || luck < Math.exp(exponent)) return z;
    }
  }
  if (low < 0.25) {
    for (;;) {
      const z = random.normal();
      if (low <= z && z <= high) return z;
    }
  }
  const rate = 0.5 * (low + Math.sqrt(low * low + 4));
  for (;;) {
    const z = low - Math.log(random.uniform()) / rate;
    if (z <= high && random.uniform() < Math.exp(-0.5 * (z - rate) * (z - rate))) return z;
  }
}

/** The normal density over the normal tail below `z`, to about 1% (Boyd, 1959). */
function inverseMillsRatio(z: number): number {
  const far = Math.abs(z);
  const inTail = ((Math.PI - 1) * far + Math.sqrt(far * far + 2 * Math.PI)) / Math.PI;
  if (z <= 0) return inTail;
  const density = Math.exp(-0.5 * z * z) / ROOT_TWO_PI;
  return density / (1 - density / inTail);
}

/** The chance that a standard normal variable lies below `z`, to about 1%. */
export function normalTail(z: number): number {
  if (z > 0) return 1 - normalTail(-z);
  return Math.exp(-0.5 * z * z) / (ROOT_TWO_PI * inverseMillsRatio(z));
}

/**
 * What it teaches a fit that a standard normal variable lies below `z`: as much as an exact reading
 * at `gap` would, whose whole variance is `variance`.
 */
export function boundAsReading(z: number): { gap: number; variance: number } {
  const bound = Math.min(z, 4);
  const mills = inverseMillsRatio(bound);
  return { gap: -1 / (mills + bound), variance: Math.max(1 / (mills * (mills + bound)), 1) };
}
