import type { AllocationInput } from "../allocation";
import { countedRatings } from "../counted-ratings";
import type { RecordContents } from "./record";

/** The input that a record's shares were computed from. */
export function recordedInput(record: RecordContents): AllocationInput {
  if (record.kind === "matter") return countedRatings(record);
  const ratings = record.ballots.flatMap(({ raterId: rater, ratings: given }) =>
    given.map(({ ratedId: rated, score }) => ({ rater, rated, score })),
  );
  return { ...record.protocol, ratings };
}

/** Gives the name for an id on a ballot. A firm struck from the roster may be known only by its id. */
export function nameFinder(record: RecordContents): (id: string) => string {
  const protocols = record.kind === "matter" ? [record.firstClose.protocol, record.protocol] : [];
  const parties = protocols.flatMap(({ firms, neutrals }) => [...firms, ...neutrals]);
  const names = new Map(parties.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? (record.kind === "matter" ? `Struck firm ${id.slice(0, 8)}` : id);
}
