import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync, gzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readBackup } from "@/lib/server/backup/read-backup";
import { restoreBackup } from "@/lib/server/backup/restore-backup";
import { writeBackup } from "@/lib/server/backup/write-backup";
import { saveDraft } from "@/lib/server/ballots/save-draft";
import { database } from "@/lib/server/database/client";
import { withConnection } from "@/lib/server/database/connect";
import { describeMatter } from "@/lib/server/matters/describe-matter";
import { emptyDatabase, useDatabase } from "../../support/database";
import { queueSmallRun } from "../../support/faults";
import { buildMatter } from "../../support/matters";
import { launch, launchServer } from "../../support/meruit-process";
import { sessionCookie } from "../../support/users";

useDatabase();

const scratch = mkdtempSync(path.join(tmpdir(), "meruit-backup-"));
const AWKWARD_TEXT = "Peña\t\\.\n\\.\n\u2028 \\N 法";
let matter, original, bytes;

const ask = async (url, sql) => (await withConnection(url, (db) => db.query(sql))).rows;
const restoreInto = async (url, file, overwrite = false) =>
  restoreBackup(url, await readBackup(Readable.from([file])), overwrite);
const edited = (change) => gzipSync(change(gunzipSync(bytes).toString()));

async function takeBackup(url = process.env.DATABASE_URL) {
  const stream = new PassThrough();
  return (await Promise.all([buffer(stream), writeBackup(url, stream)]))[0];
}

/** A digest of each table that a backup holds, and of the queue. */
async function contents(url) {
  const tables = await ask(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const digests = tables
    .filter(({ tablename }) => !["Session", "Setting", "VerificationToken"].includes(tablename))
    .map(
      ({ tablename }) =>
        `SELECT '${tablename}', md5(string_agg(t::text, '' ORDER BY t::text)) FROM "${tablename}" t`,
    );
  digests.push(
    "SELECT 'jobs', md5(string_agg(payload::jsonb::text, '' ORDER BY id)) FROM graphile_worker._private_jobs",
  );
  return ask(url, `${digests.join(" UNION ")} ORDER BY 1`);
}

beforeAll(async () => {
  matter = await buildMatter({ stage: "final", method: "pairwise" });
  const rating = await buildMatter({ stage: "rating" });
  await saveDraft(await rating.as("ballot.cast", rating.firms[0].email), [], 0);
  await database().participant.updateMany({ data: { statement: AWKWARD_TEXT } });
  await queueSmallRun(matter);
  await sessionCookie(matter.master);
  original = await contents(process.env.DATABASE_URL);
  bytes = await takeBackup();
});

afterAll(() => rmSync(scratch, { recursive: true }));

test("a restore gives back every row and waiting job, but no session, and replaces data only if told to", async () => {
  const url = await emptyDatabase();
  await restoreInto(url, bytes);
  expect(await contents(url)).toEqual(original);
  expect(await ask(url, `SELECT FROM "Session"`)).toEqual([]);
  await expect(ask(url, `DELETE FROM "AuditEntry"`)).rejects.toThrow("not allowed");

  await ask(url, `UPDATE "Matter" SET caption = 'Changed'`);
  const changed = await contents(url);
  await expect(restoreInto(url, bytes)).rejects.toThrow("--overwrite");

  const flipped = Buffer.from(bytes);
  flipped[flipped.length - 6] ^= 1;
  const damagedFiles = [
    flipped,
    bytes.subarray(0, bytes.length - 200),
    edited((text) => text.slice(0, -3)),
    edited((text) => text.replace(`\n${matter.id}\t`, "\nanother\t")),
  ];
  for (const file of damagedFiles)
    await expect(restoreInto(url, file, true)).rejects.toThrow("damaged");
  expect(await contents(url)).toEqual(changed);

  await restoreInto(url, bytes, true);
  expect(await contents(url)).toEqual(original);
});

test("a backup of an older schema is restored into that schema, then migrated", async () => {
  const [older, url] = [await emptyDatabase(), await emptyDatabase()];
  await restoreInto(older, bytes);
  await ask(
    older,
    `ALTER TABLE "BallotDraft" DROP "savedBy"; ALTER TABLE "Membership" DROP "sharesWith";
     DELETE FROM migrations.applied WHERE name > '0001_tables'`,
  );
  // The draft's author comes back too, from the audit log.
  await restoreInto(url, await takeBackup(older));
  expect(await contents(url)).toEqual(original);
  await expect(ask(url, `DELETE FROM "AuditEntry"`)).rejects.toThrow("not allowed");
});

test("other files, and backups of a newer release, are refused", async () => {
  const refusal = (file) => expect(readBackup(Readable.from([file]))).rejects;
  await refusal(Buffer.alloc(0)).toThrow("not a Meruit backup");
  await refusal(gzipSync("rater,rated,score\n")).toThrow("not a Meruit backup");
  await refusal(edited((text) => text.replace('"version":1', '"version":2'))).toThrow("newer");
  await refusal(edited((text) => text.replace('"0002_guards"', '"9999_next"'))).toThrow("newer");
});

test("from the command line into an empty installation, where the master signs in and the record verifies", async () => {
  const file = path.join(scratch, "meruit.backup");
  const source = { DATABASE_URL: process.env.DATABASE_URL };
  expect((await launch(["backup", file], source).ended).status).toBe(0);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await launch(["backup", file], source).ended).output).toContain("--overwrite");

  const folder = ["--data-dir", path.join(scratch, "data")];
  expect((await launch(["restore", file, ...folder]).ended).status).toBe(0);
  const server = await launchServer(folder);
  try {
    const { output } = await launch(["sign-in-link", matter.master, ...folder]).ended;
    const { search } = new URL(/^http\S+/m.exec(output)[0]);
    const signedIn = await fetch(`${server.url}/api/auth/callback/email${search}`, {
      redirect: "manual",
    });
    const cookie = signedIn.headers
      .getSetCookie()
      .map((line) => line.split(";")[0])
      .join("; ");
    const address = `${server.url}/matters/${matter.id}/documents/sealed/record.json`;
    const record = path.join(scratch, "record.json");
    writeFileSync(record, await (await fetch(address, { headers: { cookie } })).text());
    expect(await launch(["verify", record]).ended).toMatchObject({ status: 0 });
  } finally {
    await server.stop();
  }
});

test("a backup taken while changes commit holds each of them whole or not at all", async () => {
  const { id, as } = await buildMatter();
  const grant = await as("matter.describe");
  const rename = (count) =>
    describeMatter(grant, {
      caption: `Caption ${count}`,
      court: "",
      docketNumber: "",
      fundCents: 100,
    });
  await rename(0);
  let writing = true;
  const writer = (async () => {
    for (let count = 1; writing && count < 5000; count++) await rename(count);
  })();
  const taken = await takeBackup().finally(() => (writing = false));
  await writer;

  const url = await emptyDatabase();
  await restoreInto(url, taken);
  const [{ caption, entries }] = await ask(
    url,
    `SELECT caption, (SELECT count(*)::int FROM "AuditEntry" WHERE "matterId" = m.id AND action = 'matter.described') AS entries
     FROM "Matter" m WHERE id = '${id}'`,
  );
  expect(caption).toBe(`Caption ${entries - 1}`);
});
