const TWO_TO_32 = 4294967296;

/** Seeded random numbers: xoshiro128** (Blackman and Vigna, 2021). Each stream is independent. */
export class Random {
  private readonly state = new Int32Array(4);
  private spareNormal = Number.NaN;

  constructor(seed: number, stream: number = 0) {
    let mixed = 0;
    for (const word of [seed % TWO_TO_32, Math.floor(seed / TWO_TO_32), stream]) {
      for (let index = 0; index < 4; index++) {
        mixed = scramble(mixed + 0x9e3779b9 + (word | 0));
        this.state[index] ^= mixed;
      }
    }
  }

  /** Strictly between 0 and 1, so its logarithm is finite. */
  uniform(): number {
    const state = this.state;
    const output = Math.imul(rotateLeft(Math.imul(state[1], 5), 7), 9);
    const shifted = state[1] << 9;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotateLeft(state[3], 11);
    return ((output >>> 0) + 0.5) / TWO_TO_32;
  }

  /** A whole number from 0 to `count - 1`. */
  below(count: number): number {
    return Math.floor(this.uniform() * count);
  }

  /** Marsaglia's polar method, which needs no sine: engines differ in their last digit of that. */
  normal(): number {
    if (!Number.isNaN(this.spareNormal)) {
      const spare = this.spareNormal;
      this.spareNormal = Number.NaN;
      return spare;
    }
    for (;;) {
      const x = 2 * this.uniform() - 1;
      const y = 2 * this.uniform() - 1;
      const radiusSquared = x * x + y * y;
      if (radiusSquared >= 1) continue;
      const scale = Math.sqrt((-2 * Math.log(radiusSquared)) / radiusSquared);
      this.spareNormal = y * scale;
      return x * scale;
    }
  }

  /** Unit scale (Marsaglia and Tsang, 2000). */
  gamma(shape: number): number {
    if (shape < 1) return this.gamma(shape + 1) * Math.exp(Math.log(this.uniform()) / shape);
    const shifted = shape - 1 / 3;
    const step = 1 / Math.sqrt(9 * shifted);
    for (;;) {
      const z = this.normal();
      const root = 1 + step * z;
      if (root <= 0) continue;
      const cube = root * root * root;
      const u = this.uniform();
      if (u < 1 - 0.0331 * z * z * z * z) return shifted * cube;
      if (Math.log(u) < 0.5 * z * z + shifted * (1 - cube + Math.log(cube))) return shifted * cube;
    }
  }

  beta(successes: number, failures: number): number {
    const first = this.gamma(successes);
    return first / (first + this.gamma(failures));
  }

  /** Shuffles in place. */
  shuffle<Items extends { length: number; [index: number]: unknown }>(items: Items): Items {
    for (let last = items.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [items[last], items[other]] = [items[other], items[last]];
    }
    return items;
  }
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
