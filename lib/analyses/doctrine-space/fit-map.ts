import { type CitationNetwork, yearOf } from "@/lib/citations/citation-network";
import { citationModel, type MapSettings } from "@/lib/citations/ladder";
import { MAX_SAMPLED_CASES, MAX_SAMPLED_VALUES } from "@/lib/citations/limits";
import type { Votes } from "@/lib/citations/read-votes";
import { InputError } from "@/lib/errors";
import { fitMode } from "@/lib/learning/latent-space/fit-mode";
import { localUncertainties } from "@/lib/learning/latent-space/local-uncertainty";
import { INTERCEPT, SIMILARITY_WEIGHT } from "@/lib/learning/latent-space/model";
import { sampleSpace } from "@/lib/learning/latent-space/sample-space";
import type { Computation } from "@/lib/numerics/computation";
import type { Convergence } from "@/lib/numerics/diagnostics/judge-convergence";
import { pointAt } from "@/lib/numerics/points";
import { Random } from "@/lib/numerics/random";
import { stage } from "@/lib/numerics/stage";
import { plural } from "@/lib/plural";
import { type DoctrineMap, type MappedCase, rounded } from "./result";

/** With `draws` the map is the posterior mean, and without them the mode. */
export async function fitMap(
  linked: CitationNetwork,
  votes: Votes,
  { draws, ...settings }: MapSettings & { draws?: number },
  computation: Computation,
): Promise<{ map: DoctrineMap; convergence?: Convergence }> {
  if (draws) checkSamplingSize(linked.cases.length, settings.dimensions, draws);
  const random = new Random(computation.seed, 1);
  computation.progress(0, "Preparing the model");
  const model = citationModel(linked, votes, settings, random);
  const modeShare = draws ? 0.05 : 0.95;
  const mode = await fitMode(model, stage(computation, 0, modeShare));
  const sampled = draws
    ? await sampleSpace(model, mode, draws, stage(computation, modeShare, 1))
    : undefined;
  const space = sampled?.space ?? mode;
  const uncertainties = sampled?.uncertainties ?? localUncertainties(model, mode, random);

  const cases = linked.cases.map((one, node): MappedCase => {
    const { id, name, usCite, issueArea, issue } = one;
    return {
      id,
      position: Array.from(pointAt(space, node), rounded),
      uncertainty: rounded(uncertainties[node]),
      rhat: sampled && rounded(sampled.rhats[node]),
      ...{ name, usCite, year: yearOf(one), issueArea, issue },
      ...(model.hasEffects && {
        citingEffect: rounded(space.senderEffects[node]),
        citedEffect: rounded(space.receiverEffects[node]),
      }),
      ideology: model.ideology && rounded(model.ideology.positions[node]),
      cites: [],
    };
  });
  const { senders, receivers } = linked.network;
  senders.forEach((sender, link) => cases[sender].cites.push(receivers[link]));
  const map = {
    ...settings,
    intercept: rounded(space.shared[INTERCEPT]),
    similarityWeight: model.similarity && rounded(space.shared[SIMILARITY_WEIGHT]),
    agreementIntercept: model.ideology && rounded(model.ideology.intercept),
    cases,
  };
  return { map, convergence: sampled?.diagnostics };
}

function checkSamplingSize(caseCount: number, dimensions: number, draws: number): void {
  if (caseCount > MAX_SAMPLED_CASES) {
    const cause = `Sampling takes at most ${plural(MAX_SAMPLED_CASES, "case")}, and there are ${caseCount.toLocaleString("en-US")}. Choose an issue area, or the fast fit.`;
    throw new InputError("too-many-to-sample", cause);
  }
  const mostDraws = Math.floor(MAX_SAMPLED_VALUES / (caseCount * (dimensions + 2)));
  if (draws > mostDraws) {
    throw new InputError(
      "too-many-draws",
      `A map of this size can keep at most ${plural(mostDraws, "draw")}.`,
    );
  }
}
