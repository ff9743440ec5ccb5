import type { ModelName } from "@/lib/citations/model-names";
import type { FixedMap } from "@/lib/citations/place-opinion";
import type { Falloff } from "@/lib/learning/latent-space/model";
import type { Convergence } from "@/lib/numerics/diagnostics/judge-convergence";

export interface MappedCase {
  id: string;
  position: number[];
  /** The root mean squared error of the position. */
  uncertainty: number;
  /** After sampling: near 1 if the chains agree on its position. */
  rhat?: number;
  name?: string;
  usCite?: string;
  year?: number;
  issueArea?: string;
  issue?: string;
  /** For a case without an issue, or whose neighbours agree on another. */
  suggestedIssue?: string;
  citingEffect?: number;
  citedEffect?: number;
  ideology?: number;
  /** Earlier cases, as indices of `cases`. */
  cites: number[];
}

export interface PlacedOpinion {
  /** Absent if it cites no case on the map. */
  position?: number[];
  /** Indices of `cases`, as are the neighbours. */
  cites: number[];
  neighbours: number[];
  suggestedIssue?: string;
  /** Its citations that match no case on the map. */
  unmatched: string[];
}

/** A fitted map, with all that is needed to draw it and to place an opinion on it. */
export interface DoctrineMap {
  model: ModelName;
  falloff: Falloff;
  dimensions: number;
  /** The log odds of a citation at no distance, and at a similarity of one half. */
  intercept: number;
  similarityWeight?: number;
  /** The log odds that a justice sides alike in two cases of the same ideology. */
  agreementIntercept?: number;
  /** Earliest first. */
  cases: MappedCase[];
}

export interface DoctrineResult extends DoctrineMap {
  /** The ids of the cases that have no citation, and so no place. */
  unplaced: string[];
  opinions: (PlacedOpinion & { name: string })[];
  diagnostics: Pick<Convergence, "sound" | "warnings"> & Partial<Convergence>;
}

export function toFixedMap(map: DoctrineMap): FixedMap {
  const { cases, dimensions, falloff, intercept, agreementIntercept, similarityWeight = 0 } = map;
  const column = (key: "citedEffect" | "ideology"): Float64Array =>
    Float64Array.from(cases, (one) => one[key] ?? 0);
  return {
    dimensions,
    falloff,
    intercept,
    positions: Float64Array.from(cases.flatMap(({ position }) => position)),
    citedEffects: map.model === "distance" ? undefined : column("citedEffect"),
    ideology:
      agreementIntercept === undefined
        ? undefined
        : {
            intercept: agreementIntercept,
            positions: column("ideology"),
            weight: similarityWeight,
          },
  };
}

export function caseTitle({
  name,
  usCite,
  id,
}: Pick<MappedCase, "name" | "usCite" | "id">): string {
  return name ?? usCite ?? id;
}

export function rounded(value: number): number {
  return Math.round(value * 1e5) / 1e5;
}
