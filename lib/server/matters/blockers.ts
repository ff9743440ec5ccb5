import { InputError } from "@/lib/errors";
import { ENOUGH_RATERS } from "@/lib/fees/coverage";
import { listNames } from "@/lib/fees/list-names";
import { plural } from "@/lib/plural";
import { deadlineFor, hasPassed } from "../ballots/deadline";
import { enteredBallots } from "../ballots/standing-ballots";
import type { Database } from "../database/client";
import type { Matter } from "../database/generated/client";
import { findingBlockers } from "../findings/finding-blockers";
import { formulaTerms } from "../ledger/formula-terms";
import { currentAllocationRun } from "../runs/allocation-runs";
import { matterCoverage } from "./matter-coverage";
import { protocolFaults, workingProtocol } from "./protocol";
import { readRoster, type RosterEntry } from "./roster";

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
  const { sentences } = await matterCoverage(db, matter.id);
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

export interface ThinFirm {
  firm: RosterEntry;
  raters: number;
}

/** Firms with too few raters whose awards the formula sets. */
export async function thinlyRatedFirms(db: Database, matterId: string): Promise<ThinFirm[]> {
  const { fixedCents } = await formulaTerms(db, matterId);
  const coverage = await matterCoverage(db, matterId);
  const ratersOf = new Map(coverage.firms.map(({ name, raters }) => [name, raters]));
  const { firms, neutrals } = await readRoster(db, matterId);
  const neutralNames = new Set(neutrals.map(({ name }) => name));
  return firms.flatMap((firm) => {
    const raters = ratersOf.get(firm.name) ?? [];
    const isMended = fixedCents.has(firm.id) || raters.some((name) => neutralNames.has(name));
    if (raters.length >= ENOUGH_RATERS || isMended) return [];
    // A reason given for three raters does not cover one.
    const thinCoverageReason =
      raters.length < firm.thinCoverageRaters ? null : firm.thinCoverageReason;
    return [{ firm: { ...firm, thinCoverageReason }, raters: raters.length }];
  });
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
