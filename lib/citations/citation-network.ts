import type { Network } from "@/lib/learning/latent-space/model";
import { type Case, compareIds } from "./read-cases";
import type { Citation } from "./read-citations";

export interface CaseCitation {
  citing: Case;
  cited: Case;
}

export interface CitationNetwork {
  /** Those with a citation to or from another, earliest first: the network's nodes. */
  cases: Case[];
  network: Network;
  /** Citations to a case of a later date, which are read as going the other way. */
  forwardCount: number;
}

/** The citations between two of these cases, by whichever of their two kinds of id fits more. */
export function resolveCitations(cases: Case[], citations: Citation[]): CaseCitation[] {
  const [byCaseId, byFowlerId] = (["caseId", "fowlerId"] as const).map((key) => {
    const named = new Map(cases.map((one) => [one[key], one]));
    const resolved = [];
    for (const ids of citations) {
      const [citing, cited] = [named.get(ids.citing), named.get(ids.cited)];
      if (citing && cited) resolved.push({ citing, cited });
    }
    return resolved;
  });
  return byFowlerId.length > byCaseId.length ? byFowlerId : byCaseId;
}

/** Only citations within `cases` count. Cases of one date are taken in the order of their ids. */
export function citationNetwork(cases: Case[], citations: CaseCitation[]): CitationNetwork {
  const wanted = new Set(cases);
  const within = citations.filter(
    ({ citing, cited }) => citing !== cited && wanted.has(citing) && wanted.has(cited),
  );
  const linked = new Set<Case>();
  for (const { citing, cited } of within) linked.add(citing).add(cited);
  const times = new Map([...linked].map((one) => [one, timeOf(one)]));
  const ordered = [...linked].sort(
    (first, second) => times.get(first)! - times.get(second)! || compareIds(first.id, second.id),
  );

  const size = ordered.length;
  const nodes = new Map(ordered.map((one, node) => [one, node]));
  const pairs = Float64Array.from(within, ({ citing, cited }) => {
    const ends = [nodes.get(citing)!, nodes.get(cited)!];
    return Math.max(...ends) * size + Math.min(...ends);
  })
    .sort()
    .filter((pair, at, all) => pair !== all[at - 1]);
  return {
    cases: ordered,
    network: {
      size,
      senders: Int32Array.from(pairs, (pair) => Math.floor(pair / size)),
      receivers: Int32Array.from(pairs, (pair) => pair % size),
    },
    forwardCount: within.filter(({ citing, cited }) => times.get(citing)! < times.get(cited)!)
      .length,
  };
}

export function yearOf({ date, term }: Case): number | undefined {
  return date ? Number(date.slice(0, 4)) : term;
}

/** As the number 20240131. A term alone stands for its last day of that year. */
function timeOf({ date, term = 0 }: Case): number {
  return date ? Number(date.replaceAll("-", "")) : term * 10_000 + 1231;
}
