import { randomBytes } from "node:crypto";
import { beforeEach, describe, expect, it } from "vitest";
import { CHUNK_BYTES } from "@/lib/analyses/chunks";
import analysis from "@/lib/analyses/publication-bias/definition";
import example from "@/lib/analyses/publication-bias/example";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { DATA_FILE_LIMITS, MAX_JOBS_PER_USER } from "@/lib/limits";
import { quietComputation } from "@/lib/numerics/computation";
import {
  deleteAnalysisRun,
  findAnalysisRun,
  listAnalysisRuns,
  startAnalysis,
} from "@/lib/server/analyses/analysis-runs";
import {
  deleteDataSet,
  listDataSets,
  previewDataSet,
  sourceFromDataSet,
} from "@/lib/server/analyses/data-sets";
import { openDownload } from "@/lib/server/analyses/downloads";
import { packDownloads } from "@/lib/server/analyses/pack-downloads";
import { storeExample } from "@/lib/server/analyses/store-example";
import { beginUpload, finishUpload, storeChunk } from "@/lib/server/analyses/upload";
import { database } from "@/lib/server/database/client";
import { cancelRun, watchRun } from "@/lib/server/runs/watch-run";
import { sourceFromText } from "@/lib/tables/source";
import { useDatabase } from "../support/database";
import { doRunsHere } from "../support/runs";
import { grantFor, makeUser } from "../support/users";
import { bytesOf } from "../unit/tables/support";

useDatabase();

const EXAMPLE = example();
let owner;
beforeEach(async () => {
  await database().run.deleteMany();
  owner = await grantFor("user", await makeUser());
});

async function start(given = EXAMPLE, grant = owner) {
  const files = await storeExample(owner, given);
  const request = { files, options: { ...given.options, draws: 400 }, answers: {} };
  return { files, id: await startAnalysis(grant, analysis, request) };
}
const withText = (text) => ({ ...EXAMPLE, files: [{ input: "cases", name: "own.csv", text }] });
const downloaded = async (id, name) => new Response(await openDownload(owner, id, name)).text();

describe("an upload", () => {
  const bytes = randomBytes(CHUNK_BYTES + 10);
  const [first, second] = [bytes.subarray(0, CHUNK_BYTES), bytes.subarray(CHUNK_BYTES)];

  it("is whole only when every chunk has come, in any order, and then never changes", async () => {
    const id = await beginUpload(owner, { name: "a.bin", size: bytes.length });
    await storeChunk(owner, id, 1, [second]);
    await expect(finishUpload(owner, id)).rejects.toMatchObject({ code: "incomplete-upload" });
    await expect(previewDataSet(owner, id)).rejects.toMatchObject({ code: "hidden" });
    await storeChunk(owner, id, 0, [first.subarray(0, 5), first.subarray(5)]);
    const file = await finishUpload(owner, id);
    await storeChunk(owner, id, 1, [Buffer.alloc(10)]);
    expect((await bytesOf(sourceFromDataSet(file))).equals(bytes)).toBe(true);

    await deleteDataSet(owner, id);
    expect(await database().dataChunk.count({ where: { dataSetId: id } })).toBe(0);
  });

  it("refuses a chunk that is cut short, too long or out of place", async () => {
    const id = await beginUpload(owner, { name: "a.bin", size: bytes.length });
    for (const [index, body] of [
      [0, second],
      [1, first],
      [2, second],
      [-1, first],
      [NaN, first],
    ]) {
      await expect(storeChunk(owner, id, index, [body])).rejects.toMatchObject({
        code: "bad-chunk",
      });
    }
  });

  it("keeps to the limits, even when uploads begin together, and forgets those abandoned", async () => {
    const begin = (size) => beginUpload(owner, { name: "a", size });
    await expect(begin(0)).rejects.toMatchObject({ code: "empty-file" });
    await expect(begin(DATA_FILE_LIMITS.bytes + 1)).rejects.toMatchObject({
      code: "file-too-large",
    });
    const outcomes = await Promise.allSettled(
      Array.from({ length: 14 }, () => begin(DATA_FILE_LIMITS.bytes)),
    );
    expect(outcomes.filter(({ status }) => status === "fulfilled")).toHaveLength(10);

    await database().dataSet.updateMany({
      where: { ownerId: owner.user.id },
      data: { createdAt: new Date(0) },
    });
    await begin(DATA_FILE_LIMITS.bytes);
    expect(await listDataSets(owner)).toHaveLength(1);
  });
});

describe("a run", () => {
  it("stores what the command would give, and outlives its data", async () => {
    const { id, files } = await start();
    await doRunsHere();
    await deleteDataSet(owner, files[0].id);
    const { summary, seed, input } = await findAnalysisRun(owner, id);
    const source = sourceFromText("cases.csv", EXAMPLE.files[0].text);
    const direct = await runAnalysis(
      analysis,
      [{ input: "cases", source, answers: {} }],
      input.options,
      quietComputation(seed),
    );
    expect(summary.headline).toBe(direct.headline);
    expect(await downloaded(id, "result.json")).toBe(`${JSON.stringify(direct.result)}\n`);
    const [table] = direct.tables;
    expect((await downloaded(id, `${table.name}.csv`)).trim().split("\n")).toHaveLength(
      table.rows.length + 1,
    );

    await deleteAnalysisRun(owner, id);
    expect(await database().resultChunk.count({ where: { runId: id } })).toBe(0);
  });

  it("downloads a result of several chunks whole", async () => {
    const { id } = await start();
    const result = { text: "é钧".repeat(CHUNK_BYTES / 2) };
    await database().resultChunk.createMany({
      data: await packDownloads(id, { result, tables: [] }),
    });
    expect(JSON.parse(await downloaded(id, "result.json")).text === result.text).toBe(true);
  });

  it("names the file, row and column of a bad cell", async () => {
    const { outcome, lists } = EXAMPLE.options;
    await start({
      ...withText(`${[outcome, ...lists]}\n1,${lists.map(() => "perhaps")}`),
      options: { outcome, lists },
    });
    await expect(doRunsHere()).rejects.toThrow(/^own.csv, row 2, column 2: /);
  });

  it("says so when its data was deleted while it waited", async () => {
    const { files } = await start();
    await deleteDataSet(owner, files[0].id);
    await expect(doRunsHere()).rejects.toThrow("has been deleted");
  });

  it("reuses the example's data, and keeps to the limit on jobs", async () => {
    for (let count = 0; count < MAX_JOBS_PER_USER; count++) await start();
    await expect(start()).rejects.toMatchObject({ code: "too-many-jobs" });
    expect(await listDataSets(owner)).toHaveLength(1);
  });
});

it("shows nothing to another user, even an admin", async () => {
  const { id, files } = await start();
  await doRunsHere();
  const other = await grantFor("user", await makeUser({ isAdmin: true, isMaster: true }));
  expect([await listDataSets(other), await listAnalysisRuns(other)]).toEqual([[], []]);
  for (const read of [findAnalysisRun, watchRun, openDownload]) {
    expect(await read(other, id, "result.json")).toBeNull();
  }
  const attempts = [
    ...[previewDataSet, deleteDataSet, finishUpload].map((act) => () => act(other, files[0].id)),
    ...[deleteAnalysisRun, cancelRun].map((act) => () => act(other, id)),
    () => storeChunk(other, files[0].id, 0, []),
    () => start(EXAMPLE, other),
  ];
  for (const attempt of attempts) await expect(attempt()).rejects.toMatchObject({ code: "hidden" });
  expect(await listAnalysisRuns(owner)).toHaveLength(1);
});
