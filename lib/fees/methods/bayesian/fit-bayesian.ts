import { sample } from "@/lib/numerics/nuts/sample";
import type { Notice } from "../../ratings";
import type { FitMethod } from "../method";
import type { BayesianMethod } from "./build-model";
import chainTask from "./chain.task";
import { toModelData } from "./model-data";
import { withPilotWeights } from "./pilot-weights";
import { MOST_CORRELATED_FIRMS } from "./priors";

export const fitLinear = bayesianFit("linear");
export const fitCompositional = bayesianFit("compositional");
export const fitCollusionResistant = bayesianFit("collusion-resistant");

const DIAGONAL_NOTICE: Notice = {
  code: "diagonal-covariance",
  message:
    `With more than ${MOST_CORRELATED_FIRMS} firms, a rater's errors about different firms are ` +
    "treated as unrelated (a diagonal covariance).",
};

/** Shares are posterior means, which add to one as every draw does. */
function bayesianFit(method: BayesianMethod): FitMethod {
  return async (ratings, options, computation) => {
    const firmCount = ratings.firms.length;
    const pilot = method === "collusion-resistant" ? withPilotWeights(ratings) : ratings;
    const request = { method, data: toModelData(ratings, pilot) };
    const { chains, summaries, diagnostics } = await sample(
      chainTask,
      request,
      options,
      computation,
    );
    const firms = summaries.slice(0, firmCount);
    const isDiagonal = method !== "linear" && firmCount > MOST_CORRELATED_FIRMS;
    return {
      shares: firms.map(({ mean }) => mean),
      intervals: firms.map(({ interval }) => interval),
      simulationErrors: firms.map(({ simulationError }) => simulationError),
      chains: chains.map((chain) => firstColumns(chain, summaries.length, firmCount)),
      diagnostics,
      notices: isDiagonal ? [DIAGONAL_NOTICE] : [],
    };
  };
}

function firstColumns(rows: Float64Array, width: number, keptWidth: number): Float64Array {
  const rowCount = rows.length / width;
  const kept = new Float64Array(rowCount * keptWidth);
  for (let row = 0; row < rowCount; row++) {
    kept.set(rows.subarray(row * width, row * width + keptWidth), row * keptWidth);
  }
  return kept;
}
