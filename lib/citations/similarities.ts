import type { Similarity } from "@/lib/learning/latent-space/model";
import { logistic } from "@/lib/numerics/logistic";
import { agreementLogOdds, EVEN_CHANCE, type Ideology } from "./ideology";
import { findBridges, type LineUps } from "./line-ups";
import type { Case } from "./read-cases";

/** Model 3.3: whether two decisions are both coded conservative, or both liberal. */
export function sameDirection(cases: Case[]): Similarity {
  const kinds = Int32Array.from(cases, ({ direction = "" }) => ["1", "2"].indexOf(direction) + 1);
  return tabulate(kinds, 3, (first, second) =>
    first === 0 || second === 0 ? EVEN_CHANCE : Number(first === second),
  );
}

/** Model 3.4: the share of the justices in both cases who sided alike, or with none, the mean. */
export function observedAgreement(lineUps: LineUps): Similarity {
  const { firsts, seconds, shared, alike } = findBridges(lineUps);
  const { kinds, caseCounts } = lineUps;
  const kindCount = caseCounts.length;
  let pairs = 0;
  let sum = 0;
  firsts.forEach((first, at) => {
    const weight = caseCounts[first] * caseCounts[seconds[at]];
    pairs += weight;
    sum += (weight * alike[at]) / shared[at];
  });
  const similarity = tabulate(kinds, kindCount, () => sum / pairs);
  firsts.forEach((first, at) => {
    const share = alike[at] / shared[at] - EVEN_CHANCE;
    similarity.table[first * kindCount + seconds[at]] = share;
    similarity.table[seconds[at] * kindCount + first] = share;
  });
  return similarity;
}

/** Model 5b: the chance, by model 5a, that a justice would side alike in both. */
export function modelledAgreement({ kinds }: LineUps, ideology: Ideology): Similarity {
  const { intercept, positions } = ideology;
  return tabulate(kinds, positions.length, (first, second) =>
    logistic(agreementLogOdds(intercept, positions[first], positions[second])),
  );
}

function tabulate(
  kinds: Int32Array,
  kindCount: number,
  likeness: (first: number, second: number) => number,
): Similarity {
  const table = new Float32Array(kindCount * kindCount);
  for (let first = 0; first < kindCount; first++) {
    for (let second = 0; second < kindCount; second++) {
      table[first * kindCount + second] = likeness(first, second) - EVEN_CHANCE;
    }
  }
  return { kinds, kindCount, table };
}
