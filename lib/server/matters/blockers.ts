import { InputError } from "@/lib/errors";
import { listNames } from "@/lib/fees/list-names";
import { plural } from "@/lib/plural";
import { deadlineFor, hasPassed } from "../ballots/deadline";
import { enteredBallots } from "../ballots/standing-ballots";
import type { Database } from "../database/client";
import type { Matter } from "../database/generated/client";
import { findingBlockers } from "../findings/finding-blockers";
import { currentAllocationRun } from "../runs/allocation-runs";
import { countBallots } from "./count-ballots";
import { protocolFaults, workingProtocol } from "./protocol";
import { readRoster } from "./roster";
import { thinlyRatedFirms } from "./thin-firms";

/** Something that stands between a matter and its next stage. */
export interface Blocker {
  message: string;
  /** The page under the matter where it is mended. */
  path?: string;
}

export function refuseIfBlocked(blockers: Blocker[]): void {
  if (blockers.length === 0) return;
  throw new InputError("blocked", blockers.map(({ message }) => message).join(" "));
}

export async function openingBlockers(db: Database, matter: Matter): Promise<Blocker[]> {
  const faults = protocolFaults(await workingProtocol(db, matter.id));
  if (!matter.deadline) faults.push("Set the deadline for ballots.");
  if (hasPassed(matter.deadline)) faults.push("The deadline has passed. Set a later one.");
  return faults.map((message) => ({ message, path: "protocol" }));
}

export async function closingBlockers(db: Database, matter: Matter): Promise<Blocker[]> {
  const { sentences } = (await countBallots(db, matter.id)).coverage();
  const blockers: Blocker[] = sentences
    .filter(({ severity }) => severity === "blocking")
    .map(({ text }) => ({ message: text, path: "ratings" }));

  const { mostRatings } = matter;
  if (mostRatings === null) return blockers;
  const roster = await readRoster(db, matter.id);
  const tooLong = (await enteredBallots(db, matter.id))
    .filter(
      ({ raterId, ratings }) =>
        ratings.filter(({ ratedId }) => ratedId !== raterId).length > mostRatings,
    )
    .map(({ raterId }) => roster.get(raterId).name);
  if (tooLong.length === 0) return blockers;
  const message = `The protocol allows ${mostRatings} firms on a ballot, and more are entered for ${listNames(tooLong)}.`;
  return [...blockers, { message, path: "ratings" }];
}

/** Raters who could still submit. A row that the master typed does not take their time away. */
export async function ratersWithTimeLeft(
  db: Database,
  matter: Matter,
): Promise<{ name: string }[]> {
  const raters = await db.participant.findMany({
    where: {
      matterId: matter.id,
      removedAt: null,
      ballots: { none: { supersededAt: null } },
      OR: [{ memberships: { some: { removedAt: null } } }, { scoresGiven: { none: {} } }],
    },
    orderBy: { position: "asc" },
    select: { name: true, extendedDeadline: true },
  });
  return raters.filter((rater) => matter.deadline && !hasPassed(deadlineFor(matter, rater)));
}

export async function proposalBlockers(db: Database, matterId: string): Promise<Blocker[]> {
  const blockers: Blocker[] = [];
  const run = await currentAllocationRun(db, matterId);
  if (!run) {
    const message = "The awards have not been computed on the ballots and rules as they now stand.";
    blockers.push({ message, path: "awards" });
  }
  const unexplained = (await thinlyRatedFirms(db, matterId))
    .filter(({ firm }) => !firm.thinCoverageReason)
    .map(({ firm }) => firm.name);
  if (unexplained.length > 0) {
    blockers.push({
      message: `${plural(unexplained.length, "firm has", "firms have")} fewer than four raters: ${listNames(unexplained)}. Add a neutral's ballot, fix the award, or record why it may stand.`,
      path: "awards#thin",
    });
  }

  return [...blockers, ...(await findingBlockers(db, matterId))];
}
