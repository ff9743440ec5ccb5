import { sum } from "@/lib/numerics/vectors";
import type { PreparedBallot } from "../prepared-ratings";
import type { Weighing } from "./influence";

/** A quadratic program can give a firm nothing at all. */
const LEAST_SHARE = 1e-9;
const LEAST_WEIGHT = 1e-3;

/**
 * The share that each rating asks for, were the other firms on its ballot paid as they are. The
 * ballot's other ratings set its scale, each as far as it was believed.
 */
export function impliedShares(
  { rated, scores, wasZero }: PreparedBallot,
  weighings: Weighing[],
  shares: number[],
): number[] {
  const shareOf = rated.map((firm) => Math.max(shares[firm], LEAST_SHARE));
  const scales = scores.map((score, at) => Math.log(shareOf[at] / score));
  const weights = weighings.map(({ weight }, at) =>
    wasZero[at] || shares[rated[at]] < LEAST_SHARE ? LEAST_WEIGHT : Math.max(weight, LEAST_WEIGHT),
  );
  const total = sum(weights);
  const weighted = weights.reduce((sum, weight, at) => sum + weight * scales[at], 0);
  return scores.map((score, at) => {
    const asked = score * Math.exp((weighted - weights[at] * scales[at]) / (total - weights[at]));
    return asked / (asked + Math.max(1 - shareOf[at], LEAST_SHARE));
  });
}

/** The mean, over a ballot's ratings, of the lesser of implied and actual share over the greater. */
export function reliability(
  { rated }: PreparedBallot,
  implied: number[],
  shares: number[],
): number {
  const agreements = rated.map(
    (firm, at) => Math.min(implied[at], shares[firm]) / Math.max(implied[at], shares[firm]),
  );
  return sum(agreements) / rated.length;
}
