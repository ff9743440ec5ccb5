import { InputError } from "@/lib/errors";
import type { Falloff, SpaceModel } from "@/lib/learning/latent-space/model";
import type { Random } from "@/lib/numerics/random";
import type { CitationNetwork } from "./citation-network";
import { fitIdeology } from "./fit-ideology";
import type { Ideology } from "./ideology";
import { groupLineUps } from "./line-ups";
import type { ModelName } from "./model-names";
import type { Votes } from "./read-votes";
import { modelledAgreement, observedAgreement, sameDirection } from "./similarities";

export interface MapSettings {
  model: ModelName;
  dimensions: number;
  falloff: Falloff;
}

export interface CitationModel extends SpaceModel {
  /** In the two-stage model, with a position for each case. */
  ideology?: Ideology;
}

/** One rung of the ladder of models in Cheng (2018), chapter 3. */
export function citationModel(
  { cases, network }: CitationNetwork,
  votes: Votes,
  { model, dimensions, falloff }: MapSettings,
  random: Random,
): CitationModel {
  const plain = { network, dimensions, falloff, hasEffects: model !== "distance" };
  if (model === "distance" || model === "effects") return plain;
  if (model === "ideology") {
    const similarity = sameDirection(cases);
    if (similarity.kinds.some(Boolean)) return { ...plain, similarity };
    const cause = 'The ideology model needs a "decisionDirection" of 1 or 2, and no case has one.';
    throw new InputError("no-directions", cause);
  }

  const lineUps = groupLineUps(cases, votes);
  if (lineUps.justiceCount === 0) {
    const cause = `The ${model} model needs votes, and none has the "caseId" of a case on the map.`;
    throw new InputError("no-votes", cause);
  }
  if (model === "agreement") return { ...plain, similarity: observedAgreement(lineUps) };
  const ideology = fitIdeology(lineUps, random);
  const positions = Float64Array.from(lineUps.kinds, (kind) => ideology.positions[kind]);
  return {
    ...plain,
    similarity: modelledAgreement(lineUps, ideology),
    ideology: { intercept: ideology.intercept, positions },
  };
}
