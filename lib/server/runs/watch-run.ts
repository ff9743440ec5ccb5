import { InputError } from "@/lib/errors";
import { standingIn, type UserGrant } from "../access/grant";
import { permits } from "../access/rules";
import { database } from "../database/client";
import type { Run } from "../database/generated/client";
import { beginChange } from "../matters/change-matter";
import { UNFINISHED } from "./start-run";

export type RunState = Pick<Run, "id" | "status" | "progress" | "message">;

export const RUN_STATE = { id: true, status: true, progress: true, message: true } as const;

/** A matter's runs follow the matter's rules. Any other run is its owner's alone. */
async function findRun(
  { user }: UserGrant,
  id: string,
  permission: "checks.view" | "checks.run",
): Promise<(RunState & { matterId: string | null }) | null> {
  const select = { ...RUN_STATE, matterId: true, ownerId: true };
  const found = await database().run.findUnique({ where: { id }, select });
  if (!found) return null;
  const { ownerId, ...run } = found;
  if (!run.matterId) return ownerId === user.id ? run : null;
  const standing = await standingIn(user, run.matterId);
  if (!standing) return null;
  // An admin may stop only the runs that they started.
  const mayActAsAdmin = permission === "checks.view" || ownerId === user.id;
  const roles = standing.roles.filter((role) => role !== "admin" || mayActAsAdmin);
  return permits(permission, roles, standing.matter.stage) ? run : null;
}

export function watchRun(grant: UserGrant, id: string): Promise<RunState | null> {
  return findRun(grant, id, "checks.view");
}

export async function cancelRun(grant: UserGrant, id: string): Promise<void> {
  const run = await findRun(grant, id, "checks.run");
  if (!run) throw new InputError("hidden", "That job was not found, or is not yours to cancel.");
  await database().$transaction(async (db) => {
    const change = run.matterId ? await beginChange(db, run.matterId, grant.user) : null;
    const { count } = await db.run.updateMany({
      where: { id, status: UNFINISHED },
      data: { status: "cancelled", message: "Cancelled.", finishedAt: new Date() },
    });
    if (count > 0) await change?.audit("run.cancelled", `Cancelled run ${id}.`);
  });
}
