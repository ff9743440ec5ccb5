import { guardedRoute, refuse } from "@/lib/server/access/guards";
import { watchRun } from "@/lib/server/runs/watch-run";

export const GET = guardedRoute("user", async (grant, _, { runId }) => {
  const run = await watchRun(grant, runId);
  return run ? Response.json(run) : refuse("hidden");
});
