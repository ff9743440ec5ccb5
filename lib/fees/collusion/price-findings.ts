import { isInputError } from "@/lib/errors";
import type { Computation } from "@/lib/numerics/computation";
import type { AllocationInput } from "../allocation";
import { fitLogRatios } from "../least-squares/fit-log-ratios";
import { loadMethod } from "../methods/load-method";
import { nameKey } from "../names";
import { prepareRatings } from "../prepare-ratings";
import type { PreparedRatings } from "../prepared-ratings";
import { concernsBallots, type Finding, type FoundPattern } from "./finding";

/** A sampler gets about the same time at any size: a small matter needs more draws, and can afford them. */
function drawsFor(ratingCount: number): number {
  return Math.max(2000, Math.min(Math.round(4e6 / ratingCount), 20_000));
}

/** Divides the fund with and without each pattern's ratings, at face value and by the matter's method. */
export async function priceFindings(
  input: AllocationInput,
  prepared: PreparedRatings,
  patterns: FoundPattern[],
  computation: Computation,
): Promise<Finding[]> {
  if (patterns.length === 0) return [];
  const fitMethod = await loadMethod(input.method);
  const byMethod = async (ratings: PreparedRatings): Promise<number[]> =>
    (
      await fitMethod(
        ratings,
        { draws: input.draws ?? drawsFor(input.ratings.length) },
        { ...computation, progress: () => {} },
      )
    ).shares;
  const faceShares = fitLogRatios(prepared);
  const methodShares = await unlessRefused(() => byMethod(prepared));

  const findings: Finding[] = [];
  for (const pattern of patterns) {
    computation.signal.throwIfAborted();
    computation.progress(findings.length / patterns.length, "Pricing the findings");
    const without = await unlessRefused(async () => withoutRatings(input, pattern));
    const faceChange = without && difference(faceShares, fitLogRatios(without));
    const methodWithout = without && methodShares && (await unlessRefused(() => byMethod(without)));
    const methodChange = methodWithout && difference(methodShares, methodWithout);
    findings.push({
      ...pattern,
      gainShare: faceChange && changeOf(pattern.firms, prepared, faceChange),
      stake: {
        atFaceValue: faceChange && stakeOf(pattern, prepared, faceChange),
        underMethod: methodChange && stakeOf(pattern, prepared, methodChange),
      },
    });
  }
  return findings;
}

function withoutRatings(input: AllocationInput, pattern: FoundPattern): PreparedRatings {
  const keyOf = ({ rater, rated }: { rater: string; rated: string }): string =>
    `${nameKey(rater)}\n${nameKey(rated)}`;
  const questioned = new Set(pattern.ratings.map(keyOf));
  const ratings = input.ratings.filter((rating) => !questioned.has(keyOf(rating)));
  const raters = new Set(ratings.map(({ rater }) => nameKey(rater)));
  const weights = input.weights.filter(({ rater }) => raters.has(nameKey(rater)));
  return prepareRatings({ ...input, ratings, weights }).prepared;
}

/** The remaining ratings may be unlinked, or too few for the method. */
async function unlessRefused<Value>(attempt: () => Promise<Value>): Promise<Value | null> {
  return attempt().catch((error: unknown) => {
    if (isInputError(error)) return null;
    throw error;
  });
}

function difference(shares: number[], without: number[]): number[] {
  return shares.map((share, firm) => share - without[firm]);
}

function changeOf(names: string[], { firms }: PreparedRatings, change: number[]): number {
  return firms.reduce((sum, firm, index) => sum + (names.includes(firm) ? change[index] : 0), 0);
}

function stakeOf(pattern: FoundPattern, prepared: PreparedRatings, change: number[]): number {
  if (concernsBallots(pattern.kind))
    return change.reduce((sum, part) => sum + Math.abs(part), 0) / 2;
  if (pattern.kind === "mark-down") return -changeOf([pattern.ratings[0].rated], prepared, change);
  return changeOf(pattern.firms, prepared, change);
}
