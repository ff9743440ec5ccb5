import type { AllocationInput } from "./allocation";
import type { Protocol } from "./protocol";
import type { BallotRating } from "./receipts";

/** A matter's ballots and the decisions on which of their ratings count. */
export interface MatterBallots {
  protocol: Protocol;
  ballots: { raterId: string; ratings: BallotRating[] }[];
  /** A null `ratedId` excludes the whole ballot. */
  exclusions: { raterId: string; ratedId: string | null }[];
  /** Pairs of firm ids. Neither firm's rating of the other counts. */
  affiliations: [string, string][];
  /** Ids of firms with a fixed award whom no ratio links to the rest. Their ballots still count. */
  outsideFormula: string[];
}

/** The allocation's input. The server and the verifier both come by it here. */
export function countedRatings(matter: MatterBallots, fundCents?: number): AllocationInput {
  const { protocol, outsideFormula } = matter;
  const inFormula = protocol.firms.filter(({ id }) => !outsideFormula.includes(id));
  const onlyRating = [
    ...protocol.neutrals,
    ...protocol.firms.filter(({ id }) => outsideFormula.includes(id)),
  ];
  const firmNames = new Map(inFormula.map(({ id, name }) => [id, name]));
  const barred = new Set([
    ...matter.exclusions.map(({ raterId, ratedId }) => `${raterId}>${ratedId ?? "*"}`),
    ...matter.affiliations.flatMap(([first, second]) => [
      `${first}>${second}`,
      `${second}>${first}`,
    ]),
  ]);
  const ballotOf = new Map(matter.ballots.map(({ raterId, ratings }) => [raterId, ratings]));

  const ratings = [...inFormula, ...onlyRating].flatMap(({ id: raterId, name: rater }) => {
    if (barred.has(`${raterId}>*`)) return [];
    return (ballotOf.get(raterId) ?? []).flatMap(({ ratedId, score }) => {
      const rated = firmNames.get(ratedId);
      return rated === undefined || barred.has(`${raterId}>${ratedId}`)
        ? []
        : [{ rater, rated, score }];
    });
  });

  return {
    firms: inFormula.map(({ name }) => name),
    neutrals: onlyRating.map(({ name }) => name),
    ratings,
    method: protocol.method,
    weights: protocol.neutrals.map(({ name, weight }) => ({ rater: name, weight })),
    selfRatings: protocol.selfRatings,
    ...(fundCents === undefined ? {} : { fundCents }),
  };
}
