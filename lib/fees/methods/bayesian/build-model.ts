import type { Model } from "@/lib/numerics/nuts/model";
import { CorrelatedLikelihood } from "./correlated-likelihood";
import { DiagonalLikelihood } from "./diagonal-likelihood";
import { LinearLikelihood } from "./linear-likelihood";
import type { ModelData } from "./model-data";
import { MOST_CORRELATED_FIRMS } from "./priors";
import { EQUAL_RATERS, UNEQUAL_RATERS } from "./rater-noise";
import { ShareModel } from "./share-model";

export type BayesianMethod = "linear" | "compositional" | "collusion-resistant";

export interface ModelRequest {
  method: BayesianMethod;
  data: ModelData;
}

export function buildModel({ method, data }: ModelRequest): Model {
  if (method === "linear") return new ShareModel(data, new LinearLikelihood(data));
  const raterNoise = method === "compositional" ? EQUAL_RATERS : UNEQUAL_RATERS;
  const Likelihood =
    data.firmCount > MOST_CORRELATED_FIRMS ? DiagonalLikelihood : CorrelatedLikelihood;
  return new ShareModel(data, new Likelihood(data, raterNoise));
}
