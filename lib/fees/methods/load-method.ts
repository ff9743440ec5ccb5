import type { Method } from "../allocation";
import type { FitMethod } from "./method";

/** A method's code is loaded only when it is used, which keeps a small job's start-up short. */
export async function loadMethod(method: Method): Promise<FitMethod> {
  switch (method) {
    case "robust":
      return (await import("./robust/fit-robust")).fitRobust;
    case "impartial":
      return (await import("./impartial/fit-impartial")).fitImpartial;
    case "pairwise":
      return (await import("./quadratic/fit-quadratic")).fitPairwise;
    case "individual":
      return (await import("./quadratic/fit-quadratic")).fitIndividual;
    case "linear":
      return (await import("./bayesian/fit-bayesian")).fitLinear;
    case "compositional":
      return (await import("./bayesian/fit-bayesian")).fitCompositional;
    case "collusion-resistant":
      return (await import("./bayesian/fit-bayesian")).fitCollusionResistant;
    case "de-clippel":
      return (await import("./fit-de-clippel")).fitDeClippel;
  }
}
