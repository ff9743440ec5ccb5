import { quietComputation } from "@/lib/numerics/computation";
import { database } from "@/lib/server/database/client";
import { beginAttempt, loadAttempt, storeOutcome } from "@/lib/server/runs/run-attempt";
import { UNFINISHED } from "@/lib/server/runs/start-run";

/** Does the waiting runs in this process, for tests that have no worker. */
export async function doRunsHere(matterId?: string) {
  const waiting = await database().run.findMany({
    where: { matterId, status: "queued" },
    orderBy: { createdAt: "asc" },
  });
  for (const { id, kind } of waiting) {
    const run = (await loadAttempt((await beginAttempt(id))!))!;
    const handler = (await import(`../../workers/runs/${kind}.ts`)).default;
    await storeOutcome(run, await handler(run, quietComputation(Number(run.seed))));
  }
}

/** Waits for a running worker to end them. */
export async function awaitRuns(matterId?: string) {
  while (await database().run.count({ where: { matterId, status: UNFINISHED } })) {
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
