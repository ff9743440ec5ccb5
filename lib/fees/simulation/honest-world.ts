import { sum } from "@/lib/numerics/vectors";
import type { Random } from "@/lib/numerics/random";

/** The truth, and what each firm would say of it if it were honest. */
export interface World {
  shares: number[];
  /** `perceived[rater][firm]`, for every pair, since a scheme may rate a firm it hardly knows. */
  perceived: number[][];
  /** For each rater, the firms whose work it knows. */
  known: number[][];
}

export interface WorldOptions {
  /** The typical rater's log noise: 0.25 unless given. With 0 the ballots agree exactly. */
  noise?: number;
  /** Draws errors from Student's t with these degrees of freedom, in place of the normal. */
  tailDegrees?: number;
}

const PAPER_SHARES = [0.25, 0.15, 0.15, 0.1, 0.1, 0.1, 0.05, 0.05, 0.025, 0.025];

/** Cheng's Simulation 3 (section 2.5, Table 2.7). */
export function drawPaperWorld(random: Random, { noise = 0.2, tailDegrees }: WorldOptions): World {
  const shares = [...PAPER_SHARES];
  const perceive = (share: number): number => {
    for (;;) {
      const perceived = share * (1 + noise * drawError(random, tailDegrees));
      if (perceived > 0) return perceived;
    }
  };
  return {
    shares,
    perceived: shares.map(() => shares.map(perceive)),
    known: shares.map((share, rater) => {
      const count = Math.min(9, Math.max(2, Math.ceil(40 * share)));
      return drawPeers(random, shares, count, (firm) => firm !== rater);
    }),
  };
}

/** Log-normal shares, largest first. A larger firm knows more peers, and is known by more. */
export function drawWorld(
  random: Random,
  firmCount: number,
  isDumbbell: boolean,
  { noise = 0.25, tailDegrees }: WorldOptions,
): World {
  const sizes = Array.from({ length: firmCount }, () => Math.exp(random.normal()));
  const total = sum(sizes);
  const shares = sizes.map((size) => size / total).sort((a, b) => b - a);
  const prominence = shares.map(Math.sqrt);
  const perceived = shares.map(() => {
    const raterNoise = noise * Math.exp(0.3 * random.normal());
    return shares.map((share) => share * Math.exp(raterNoise * drawError(random, tailDegrees)));
  });
  const known = shares.map((share, rater) => {
    const count = Math.max(4, Math.round(0.6 * firmCount * Math.sqrt(share / shares[0])));
    // The halves of a dumbbell are the odd and the even firms, and only the leader sees both.
    const seesAll = !isDumbbell || rater === 0;
    const canKnow = (firm: number): boolean =>
      firm !== rater && (seesAll || firm % 2 === rater % 2);
    return drawPeers(random, prominence, count, canKnow);
  });
  return { shares, perceived, known };
}

function drawError(random: Random, tailDegrees?: number): number {
  const normal = random.normal();
  if (tailDegrees === undefined) return normal;
  return normal / Math.sqrt((2 * random.gamma(tailDegrees / 2)) / tailDegrees);
}

/** Without replacement and in proportion to `chances`: the first arrivals of exponential clocks. */
function drawPeers(
  random: Random,
  chances: number[],
  count: number,
  isEligible: (firm: number) => boolean,
): number[] {
  const arrivals = chances.map((chance) => -Math.log(random.uniform()) / chance);
  return [...chances.keys()]
    .filter(isEligible)
    .sort((a, b) => arrivals[a] - arrivals[b])
    .slice(0, count);
}
