import { compareNames } from "../names";
import type { Protocol } from "../protocol";
import type { Ledger } from "./ledger";

/** A firm's award in one proposal. It goes by id, because an amendment may rename a firm. */
export interface ProposedAward {
  firmId: string;
  name: string;
  awardCents: number;
}

export interface AwardChange {
  name: string;
  beforeCents: number;
  afterCents: number;
  changeCents: number;
}

export function proposedAwards(
  { firms }: Pick<Protocol, "firms">,
  { lines }: Ledger,
): ProposedAward[] {
  const ids = new Map(firms.map(({ id, name }) => [name, id]));
  return lines.map(({ name, awardCents }) => ({ firmId: ids.get(name) ?? "", name, awardCents }));
}

/** What a revision changed for whom, the greatest change first. */
export function awardChanges(before: ProposedAward[], after: ProposedAward[]): AwardChange[] {
  const names = new Map([...before, ...after].map(({ firmId, name }) => [firmId, name]));
  const [earlier, later] = [before, after].map(
    (awards) => new Map(awards.map(({ firmId, awardCents }) => [firmId, awardCents])),
  );
  return [...names]
    .map(([firmId, name]) => {
      const [beforeCents, afterCents] = [earlier.get(firmId) ?? 0, later.get(firmId) ?? 0];
      return { name, beforeCents, afterCents, changeCents: afterCents - beforeCents };
    })
    .filter(({ changeCents }) => changeCents !== 0)
    .sort(
      (a, b) => Math.abs(b.changeCents) - Math.abs(a.changeCents) || compareNames(a.name, b.name),
    );
}
