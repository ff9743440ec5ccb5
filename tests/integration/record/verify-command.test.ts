import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { afterAll, expect, test } from "vitest";
import type { MatterRecord } from "@/lib/fees/record/record";
import { fingerprint } from "@/lib/fingerprint";
import { runMeruit } from "../cli/run-meruit";

const folder = mkdtempSync(path.join(tmpdir(), "meruit-verify-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("verify ends with 0, 1, 2 or 3, and says why", async () => {
  const [ratings, file] = ["ratings.csv", "record.json"].map((name) => path.join(folder, name));
  writeFileSync(ratings, "rater,A,B,C\nA,,30,10\nB,55,,10\nC,60,35,\n");
  await runMeruit("allocate", ratings, "--fund", "1000", "--method", "pairwise", "--record", file);
  const verifyAfter = (name: string, change: (record: MatterRecord) => unknown) => {
    const record = { ...JSON.parse(readFileSync(file, "utf8")), fingerprint: undefined };
    change(record);
    writeFileSync(
      path.join(folder, name),
      JSON.stringify({ ...record, fingerprint: fingerprint(record) }),
    );
    return runMeruit("verify", path.join(folder, name));
  };

  const outcomes = await Promise.all([
    runMeruit("verify", file, "--json"),
    verifyAfter("score.json", (record) => (record.ballots[1].ratings[0].score = 56)),
    runMeruit("verify", ratings),
    verifyAfter("later.json", (record) =>
      Object.assign(record, { methodVersion: 99, release: "7.1.0" }),
    ),
  ]);
  expect(outcomes.map(({ status }) => status)).toEqual([0, 1, 2, 3]);
  expect(JSON.parse(outcomes[0].stdout)).toMatchObject({ outcome: "verified", faults: [] });
  expect(outcomes[1].stdout).toContain("ballots[1].ratings[0]: The rating that B gave A");
  expect(outcomes[2].stderr).toContain("not a record");
  expect(outcomes[3].stdout).toContain("Meruit 7.1.0");
});
