import { afterAll, expect, test } from "vitest";
import { findBrokenLink } from "@/lib/fees/audit-chain";
import { auditChain } from "@/lib/server/audit/read-audit-log";
import { closeDatabase, database } from "@/lib/server/database/client";
import { joinInstallation } from "@/lib/server/database/installation";
import { emptyDatabase } from "../../support/database";
import { ballotClient, queueSmallRun, runReaches, timesStored, until } from "../../support/faults";
import { openMailbox } from "../../support/mailbox";
import { buildMatter } from "../../support/matters";
import { launch, launchServer, launchWorker } from "../../support/meruit-process";

const mailbox = await openMailbox();
let processes = [];

afterAll(async () => {
  await closeDatabase();
  await Promise.all(processes.map((each) => each.stop()));
  await mailbox.close();
});

test("two web servers and three workers share a database, migrate it once and do each job once", async () => {
  const settings = {
    DATABASE_URL: await emptyDatabase(),
    SMTP_URL: mailbox.url,
    MERUIT_URL: "http://localhost:3000",
  };
  processes = await Promise.all([
    ...[1, 2].map(() => launchServer(["--no-worker"], settings)),
    ...[1, 2, 3].map(() => launchWorker(settings)),
  ]);
  const migrators = processes.filter((each) => each.output().includes("Migrated the database"));
  expect(migrators).toHaveLength(1);
  await joinInstallation(settings.DATABASE_URL);
  expect(await database().user.count()).toBe(1);
  expect(await database().worker.count()).toBe(3);
  expect((await launch(["worker", "--check"], settings).ended).status).toBe(0);

  // One session drafts on one server and submits on the other.
  const matter = await buildMatter({ stage: "rating" });
  await Promise.all(
    matter.firms.map(async ({ name, email }, index) => {
      const call = await ballotClient(email, matter.id);
      const [first, second] = [processes[index % 2].url, processes[1 - (index % 2)].url];
      const ratings = matter.ballotOf(name);
      expect(await call(first, "saveDraftAction", { ratings, version: 0 })).toMatchObject({
        ok: true,
      });
      const submission = { ratings, certified: true, replaces: null };
      expect(await call(second, "submitBallotAction", submission)).toMatchObject({ ok: true });
    }),
  );

  const runIds = await Promise.all(Array.from({ length: 7 }, () => queueSmallRun(matter)));
  for (const id of runIds) {
    expect((await runReaches(id, "done")).attempt).toBe(1);
    expect(await timesStored(id)).toBe(1);
  }
  await until(async () => (await database().mail.count({ where: { status: "waiting" } })) === 0);
  const letters = mailbox.letters.map(({ to, subject }) => `${to} ${subject}`);
  expect(letters).toHaveLength(await database().mail.count());
  expect(new Set(letters).size).toBe(letters.length);
  expect(findBrokenLink(await auditChain(database(), matter.id))).toBeNull();
}, 120_000);
