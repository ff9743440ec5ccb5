import { afterEach, expect, inject, test } from "vitest";
import { MAX_JOBS_PER_USER } from "@/lib/limits";
import { database } from "@/lib/server/database/client";
import { withConnection } from "@/lib/server/database/connect";
import { queueMail } from "@/lib/server/mail/queue-mail";
import { cancelRun } from "@/lib/server/runs/watch-run";
import { useDatabase } from "../../support/database";
import { holdMatter, queueSmallRun, runReaches, timesStored, until } from "../../support/faults";
import { buildMatter } from "../../support/matters";
import { descendants, launchWorker } from "../../support/meruit-process";
import { grantFor } from "../../support/users";

useDatabase();

let worker;
const startWorker = async (settings = {}) =>
  (worker = await launchWorker({ DATABASE_URL: process.env.DATABASE_URL, ...settings }));
const processOf = (runId) => until(() => descendants(worker.pid, runId)[0]);
const workerPid = () => descendants(worker.pid, "worker-process")[0];

// In place of waiting half a minute. The benchmark `recovery` does wait.
const ageLeases = () => database().$executeRaw`
  UPDATE graphile_worker._private_jobs SET locked_at = locked_at - interval '30 seconds'`;

afterEach(() => worker?.stop());

test("a dead worker's job is taken up again, and stores one result", async () => {
  const matter = await buildMatter();
  const release = await holdMatter(matter.id);
  const id = await queueSmallRun(matter);
  await startWorker();
  await processOf(id);
  process.kill(workerPid(), "SIGKILL");
  await ageLeases();
  await until(() => database().run.count({ where: { id, attempt: 2 } }));
  release();
  await runReaches(id, "done");
  expect(await timesStored(id)).toBe(1);
});

test("a job cut off from the database is done once the database is back", async () => {
  const matter = await buildMatter();
  const release = await holdMatter(matter.id);
  const id = await queueSmallRun(matter);
  await startWorker();
  await processOf(id);
  const pid = workerPid();

  const name = new URL(process.env.DATABASE_URL).pathname.slice(1);
  await withConnection(inject("clusterUrl"), async (connection) => {
    await connection.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS false`);
    await connection.query(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = '${name}' AND usename = user`,
    );
    await worker.printed("A job was left open");
    await connection.query(`ALTER DATABASE ${name} ALLOW_CONNECTIONS true`);
  });
  release();
  await ageLeases();
  await runReaches(id, "done");
  expect([await timesStored(id), workerPid()]).toEqual([1, pid]);
});

test("a job that fails or runs out of memory ends with a plain message, and the worker goes on", async () => {
  const matter = await buildMatter();
  const faulty = await queueSmallRun(matter, { method: "no such method" });
  const greedy = await queueSmallRun(matter);
  await database().$executeRaw`
    UPDATE "Run" SET input = (SELECT jsonb_agg('[[[[]]]]'::jsonb) FROM generate_series(1, 700000))
    WHERE id = ${greedy}`;
  await startWorker({ NODE_OPTIONS: "--max-old-space-size=128" });
  const pid = workerPid();

  expect((await runReaches(faulty, "failed")).message).toContain("met a fault in Meruit");
  expect((await runReaches(greedy, "failed")).message).toContain("out of memory");
  await runReaches(await queueSmallRun(matter), "done");
  expect(workerPid()).toBe(pid);
});

test("long work fills only its own slots, up to a limit for each user, and can be cancelled", async () => {
  const [busy, other] = [await buildMatter(), await buildMatter()];
  await startWorker();
  const release = await holdMatter(busy.id);
  const long = [];
  while (long.length < MAX_JOBS_PER_USER) long.push(await queueSmallRun(busy, { urgent: false }));
  await expect(queueSmallRun(busy)).rejects.toThrow("which is the limit");
  const pid = await processOf(long[0]);

  const message = { kind: "test", subject: "Not held up", body: "", path: "/" };
  await queueMail(database(), [other.master], message);
  await worker.printed("Not held up");
  await runReaches(await queueSmallRun(other), "done");
  expect(await database().run.count({ where: { matterId: busy.id, status: "queued" } })).toBe(8);

  // Cancelling a matter's run would wait for the hold, so the runs are first made their owner's.
  await database().run.updateMany({ where: { id: { in: long } }, data: { matterId: null } });
  const grant = await grantFor("user", busy.master);
  for (const id of long.toReversed()) await cancelRun(grant, id);
  await until(() => !descendants(worker.pid).includes(pid));
  release();
  expect(await runReaches(long[0], "cancelled")).toMatchObject({
    message: "Cancelled.",
    result: null,
  });
});
