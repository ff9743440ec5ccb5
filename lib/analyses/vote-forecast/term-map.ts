import { type CaseCitation, citationNetwork } from "@/lib/citations/citation-network";
import { fixedMap } from "@/lib/citations/fixed-map";
import { citationModel } from "@/lib/citations/ladder";
import { type FixedMap, type Placement, placeOpinion } from "@/lib/citations/place-opinion";
import type { Case } from "@/lib/citations/read-cases";
import type { Votes } from "@/lib/citations/read-votes";
import { KdTree } from "@/lib/learning/kd-tree";
import { fitMode } from "@/lib/learning/latent-space/fit-mode";
import type { Computation } from "@/lib/numerics/computation";
import { pointAt } from "@/lib/numerics/points";
import { Random } from "@/lib/numerics/random";
import { checkIn, stage } from "@/lib/numerics/stage";
import type { Neighbours } from "./features";
import type { Term } from "./terms";

const NEIGHBOURS = 25;
/** Of the work: the rest is placing the last term's cases. */
const MAP_SHARE = 0.85;
const SETTINGS = { model: "two-stage", dimensions: 2, falloff: "gradual" } as const;

/** A map of the terms before the last, and on it the last term's cases that cite any of them. */
export interface TermMap {
  cases: Case[];
  fixed: FixedMap;
  placements: Map<Case, Placement>;
}

/** Steps 1 and 2 of the paper's procedure. Gives nothing if no case of the last term can be placed. */
export async function mapTerms(
  terms: Term[],
  citations: CaseCitation[],
  votes: Votes,
  computation: Computation,
): Promise<TermMap | undefined> {
  const subjects = ({ sittings }: Term): Case[] => sittings.map(({ subject }) => subject);
  const linked = citationNetwork(terms.slice(0, -1).flatMap(subjects), citations);
  const nodes = new Map(linked.cases.map((one, node) => [one, node]));
  const cites = new Map(subjects(terms.at(-1)!).map((one) => [one, new Set<number>()]));
  for (const { citing, cited } of citations) {
    if (nodes.has(cited)) cites.get(citing)?.add(nodes.get(cited)!);
  }
  const placeable = [...cites].filter(([, cited]) => cited.size > 0);
  if (placeable.length === 0) return undefined;

  const model = citationModel(linked, votes, SETTINGS, new Random(computation.seed, 1));
  const fixed = fixedMap(model, await fitMode(model, stage(computation, 0, MAP_SHARE)));
  const placing = stage(computation, MAP_SHARE, 1);
  const placements = new Map<Case, Placement>();
  for (const [one, cited] of placeable) {
    await checkIn(placing, placements.size / placeable.length, "Placing cases on the map");
    placements.set(
      one,
      placeOpinion(
        fixed,
        [...cited].sort((first, second) => first - second),
      ),
    );
  }
  return { cases: linked.cases, fixed, placements };
}

export function mapNeighbours({ cases, fixed, placements }: TermMap): Neighbours {
  const tree = new KdTree(fixed);
  const nearest = (position: Float64Array, beforeTerm: number): Case[] =>
    tree
      .nearest(position, NEIGHBOURS, (node) => cases[node].term! < beforeTerm)
      .map(({ index }) => cases[index]);
  return new Map([
    ...cases.map((one, node) => [one, nearest(pointAt(fixed, node), one.term!)] as const),
    ...[...placements].map(([one, { position }]) => [one, nearest(position, Infinity)] as const),
  ]);
}
