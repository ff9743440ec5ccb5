import { setTimeout as sleep } from "node:timers/promises";
import type { Method } from "@/lib/fees/allocation";
import { reachDatabase } from "@/lib/server/cluster/reach-database";
import { closeDatabase, connectionPool, database } from "@/lib/server/database/client";
import { joinInstallation } from "@/lib/server/database/installation";
import { startRun } from "@/lib/server/runs/start-run";
import { callServer } from "./call-server";
import { agreeingRatings } from "./matters";
import { sessionCookie } from "./users";

/** Points this process's `database()` at a running data folder. */
export async function joinDataFolder(dataDir: string) {
  await closeDatabase();
  for (const name of ["DATABASE_URL", "MERUIT_URL", "AUTH_SECRET"]) delete process.env[name];
  await joinInstallation((await reachDatabase({ dataDir, need: "existing" })).url);
}

/** Asks again and again, through errors, until the answer is truthy or a minute has passed. */
export async function until<Value>(ask: () => Value | Promise<Value>) {
  const deadline = Date.now() + 60_000;
  for (let last; ; await sleep(50)) {
    try {
      const answer = await ask();
      if (answer) return answer;
    } catch (error) {
      last = error;
    }
    if (Date.now() > deadline) throw new Error(`Never came true: ${ask}`, { cause: last });
  }
}

/** Calls a ballot action over HTTP as one firm's member, and gives what it returned. */
export async function ballotClient(email: string, matterId: string) {
  const { name: cookieName, value } = await sessionCookie(email);
  return async (url: string, name: "saveDraftAction" | "submitBallotAction", input: object) => {
    const action = { kind: "action", file: "ballot/actions.ts", name, path: "" } as const;
    const { status, body } = await callServer(
      url,
      action,
      matterId,
      `${cookieName}=${value}`,
      input,
    );
    const result = /^1:(\{"ok".*)$/m.exec(body)?.[1];
    return result ? JSON.parse(result) : { ok: false, code: `status ${status}` };
  };
}

/** While a matter is held, its runs can start but can't store a result, so a test can catch them under way. */
export async function holdMatter(id: string) {
  const connection = await connectionPool().connect();
  await connection.query("BEGIN");
  await connection.query(`SELECT FROM "Matter" WHERE id = $1 FOR NO KEY UPDATE`, [id]);
  return () => connection.release(true);
}

export async function queueSmallRun(
  matter: { id: string; master: string },
  { urgent = true, method = "pairwise" as Method } = {},
) {
  const owner = await database().user.findUniqueOrThrow({ where: { email: matter.master } });
  const input = { ...agreeingRatings(4), method, weights: [], selfRatings: false };
  const run = { kind: "allocation", label: "Test", ownerId: owner.id, matterId: matter.id };
  return startRun(database(), { ...run, input, seed: 1, urgent });
}

export function runReaches(id: string, status: "running" | "done" | "failed" | "cancelled") {
  return until(() => database().run.findFirst({ where: { id, status }, omit: { input: true } }));
}

export function timesStored(runId: string) {
  const where = { action: "run.stored", detail: { contains: runId } };
  return database().auditEntry.count({ where });
}
