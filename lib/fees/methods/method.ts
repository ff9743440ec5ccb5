import type { Computation } from "@/lib/numerics/computation";
import type { Diagnostics } from "../allocation";
import type { PreparedRatings } from "../prepared-ratings";
import type { Notice } from "../ratings";
import type { RobustModel } from "./robust/model";
import type { ChainState } from "./robust/verdicts";

export interface FitOptions {
  /** Draws to keep in all chains together. */
  draws?: number;
}

/** A method's answer. Arrays over firms follow `PreparedRatings.firms`. */
export interface Fit {
  shares: number[];
  intervals?: [number, number][];
  simulationErrors?: number[];
  /** For each chain, its draws of the shares: one row of firms after another. */
  chains?: Float64Array[];
  diagnostics: Diagnostics;
  notices?: Notice[];
  /** Where the robust chains stopped. The account of each rating runs on from there. */
  robustChains?: { model: RobustModel; states: ChainState[] };
}

export type FitMethod = (
  ratings: PreparedRatings,
  options: FitOptions,
  computation: Computation,
) => Promise<Fit>;
