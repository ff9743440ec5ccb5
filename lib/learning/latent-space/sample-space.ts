import type { Computation } from "@/lib/numerics/computation";
import type { Convergence } from "@/lib/numerics/diagnostics/judge-convergence";
import { sample } from "@/lib/numerics/nuts/sample";
import chain from "./chain.task";
import { type Space, type SpaceModel, viewSpace } from "./model";

export interface SampledSpace {
  /** The posterior means. */
  space: Space;
  /** Each node's root mean squared distance from its mean position. */
  uncertainties: Float64Array;
  /** For each node, the worst R-hat of its coordinates. */
  rhats: Float64Array;
  diagnostics: Convergence;
}

export async function sampleSpace(
  model: SpaceModel,
  mode: Space,
  draws: number,
  computation: Computation,
): Promise<SampledSpace> {
  const data = { model, mode: mode.vector };
  const { summaries, diagnostics } = await sample(chain, data, { draws }, computation);
  const space = viewSpace(
    model,
    Float64Array.from(summaries, ({ mean }) => mean),
  );
  if (!model.hasEffects)
    for (const unused of [space.senderEffects, space.receiverEffects]) unused.fill(0);
  const variances = new Float64Array(model.network.size);
  const rhats = new Float64Array(model.network.size);
  for (let at = 0; at < space.positions.length; at++) {
    const node = Math.floor(at / model.dimensions);
    variances[node] += summaries[at].standardDeviation ** 2;
    rhats[node] = Math.max(rhats[node], summaries[at].rhat);
  }
  return { space, uncertainties: variances.map(Math.sqrt), rhats, diagnostics };
}
