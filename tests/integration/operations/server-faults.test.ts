import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { findBrokenLink } from "@/lib/fees/audit-chain";
import { retryMailNow } from "@/lib/server/admin/mail-tools";
import { auditChain } from "@/lib/server/audit/read-audit-log";
import { closeDatabase, database } from "@/lib/server/database/client";
import { freePort } from "@/lib/server/free-port";
import { ballotClient, joinDataFolder, until } from "../../support/faults";
import { openMailbox } from "../../support/mailbox";
import { buildMatter } from "../../support/matters";
import { descendants, healthOf, launch, launchServer } from "../../support/meruit-process";
import { grantFor, makeUser, sessionCookie } from "../../support/users";

const dataDir = mkdtempSync(path.join(tmpdir(), "meruit-faults-"));
const smtpPort = await freePort();
const start = (port?) =>
  launchServer(["--data-dir", dataDir], { SMTP_URL: `smtp://127.0.0.1:${smtpPort}` }, port);
let server, matter, mailbox;

beforeAll(async () => {
  server = await start();
  await joinDataFolder(dataDir);
  matter = await buildMatter({ stage: "rating" });
});

afterAll(async () => {
  await closeDatabase();
  await server.stop();
  await mailbox?.close();
  rmSync(dataDir, { recursive: true });
});

test("a second server on the data folder is refused, and the first goes on", async () => {
  const { status, output } = await launch(["serve", "--port", "0", "--data-dir", dataDir]).ended;
  expect([status, output]).toEqual([2, expect.stringContaining("already running")]);
  expect(await healthOf(server.port)).toBe(200);
});

test("while the mail server is down, mail waits and the master sees that; then it goes out", async () => {
  const where = { matterId: matter.id, status: "waiting", lastError: { not: null } };
  await until(async () => (await database().mail.count({ where })) >= matter.firms.length);
  const { name, value } = await sessionCookie(matter.master);
  const page = await fetch(`${server.url}/matters/${matter.id}/people`, {
    headers: { cookie: `${name}=${value}` },
  });
  expect(await page.text()).toContain("waiting, and will be tried again");

  mailbox = await openMailbox(smtpPort);
  await retryMailNow(await grantFor("admin", await makeUser({ isAdmin: true })));
  await until(async () => (await database().mail.count({ where })) === 0);
  const reached = mailbox.letters.map(({ to }) => to);
  expect(reached).toEqual(expect.arrayContaining(matter.firms.map(({ email }) => email)));
});

test("no ballot with a receipt is lost as each process is killed in turn", async () => {
  const receipts = [];
  const mostSubmissions = 500;
  let arriving = true;
  const submitters = matter.firms.slice(0, 3).map(async ({ id: raterId, name, email }) => {
    const call = await ballotClient(email, matter.id);
    const ratings = matter.ballotOf(name).map((rating) => ({ ...rating, score: 7654.321 }));
    for (let count = 0; arriving && count < mostSubmissions; count++) {
      await sleep(100);
      try {
        const standing = await database().ballot.findFirst({
          where: { raterId, supersededAt: null },
        });
        const input = { ratings, certified: true, replaces: standing?.receipt ?? null };
        const result = await call(server.url, "submitBallotAction", input);
        if (result.ok) receipts.push(result.value.receipt);
      } catch {
        // The server is down, and the member tries again.
      }
    }
  });
  async function ballotsArrive() {
    const wanted = receipts.length + 6;
    await until(async () => receipts.length >= wanted && (await healthOf(server.port)) === 200);
  }

  let logs = "";
  try {
    await ballotsArrive();
    for (const victim of ["web-process", "worker-process", "postgres"]) {
      const pids = descendants(server.pid, victim);
      for (const pid of pids) process.kill(pid, "SIGKILL");
      await until(() => descendants(server.pid, victim).some((pid) => !pids.includes(pid)));
      await ballotsArrive();
    }

    // As in a power cut, nothing gets to tidy up.
    const everything = [server.pid, ...descendants(server.pid)];
    for (const pid of everything) process.kill(pid, "SIGKILL");
    logs = (await server.ended).output;
    server = await start(server.port);
    await joinDataFolder(dataDir);
    await ballotsArrive();
  } finally {
    arriving = false;
    await Promise.all(submitters);
  }

  const kept = await database().ballot.count({ where: { receipt: { in: receipts } } });
  expect(kept).toBe(receipts.length);
  const chain = await auditChain(database(), matter.id);
  expect(findBrokenLink(chain)).toBeNull();
  const audited = chain.filter(({ action }) => /^ballot\.(submitted|replaced)/.test(action));
  expect(audited).toHaveLength(await database().ballot.count());

  const logLines = logs.split("\n").filter((line) => line.startsWith("{"));
  expect(logLines.map((line) => JSON.parse(line).level)).toContain("error");
  expect(logs).not.toContain("7654.321");
  expect(logLines.join()).not.toContain("token=");
}, 180_000);

test.each(["SIGKILL", "SIGTERM"])(
  "after %s to the launcher, nothing of it is left",
  async (signal) => {
    await closeDatabase();
    const family = descendants(server.pid, "-process").concat(
      descendants(server.pid, "postgres")[0],
    );
    const { status } = await server.stop(signal);
    expect(status).toBe(signal === "SIGTERM" ? 0 : null);
    await until(() => !descendants(0).some((pid) => family.includes(pid)));
    if (signal === "SIGKILL") server = await start(server.port);
  },
);
