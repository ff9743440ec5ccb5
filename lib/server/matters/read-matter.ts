import type { MatterGrant } from "../access/grant";
import { can } from "../access/grant";
import { database } from "../database/client";
import { finalBlockers } from "../proposals/final-blockers";
import {
  type Blocker,
  closingBlockers,
  openingBlockers,
  proposalBlockers,
  ratersWithTimeLeft,
} from "./blockers";
import {
  type ProtocolVersion,
  protocolVersions,
  type WorkingProtocol,
  workingProtocol,
} from "./protocol";
import { readRoster, type Roster } from "./roster";

export function viewRoster({ matter }: MatterGrant): Promise<Roster> {
  return readRoster(database(), matter.id);
}

export function viewRules({ matter }: MatterGrant): Promise<WorkingProtocol> {
  return workingProtocol(database(), matter.id);
}

export function viewProtocolVersions({ matter }: MatterGrant): Promise<ProtocolVersion[]> {
  return protocolVersions(database(), matter.id);
}

export interface NextStage {
  blockers: Blocker[];
  /** While the rating is open: raters with no ballot whose deadline is still to come. */
  stillDue: string[];
}

/** Null for those who don't oversee the matter: blockers speak of coverage and findings. */
export async function viewNextStage(grant: MatterGrant): Promise<NextStage | null> {
  if (!can(grant, "matter.oversee")) return null;
  const { matter } = grant;
  const db = database();
  const blockersAt = {
    draft: () => openingBlockers(db, matter),
    rating: () => closingBlockers(db, matter),
    closed: () => proposalBlockers(db, matter.id),
    proposed: () => finalBlockers(db, matter.id),
    final: async () => [],
  };
  const due = matter.stage === "rating" ? await ratersWithTimeLeft(db, matter) : [];
  return { blockers: await blockersAt[matter.stage](), stillDue: due.map(({ name }) => name) };
}
