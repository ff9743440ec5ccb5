import { expect, test } from "vitest";
import { database } from "@/lib/server/database/client";
import { startComparison } from "@/lib/server/runs/comparison-runs";
import { readAccount } from "@/lib/server/runs/read-account";
import { cancelRun } from "@/lib/server/runs/watch-run";
import { useDatabase } from "../support/database";
import { buildMatter } from "../support/matters";
import { grantFor } from "../support/users";

useDatabase();

async function closedMatter() {
  const matter = await buildMatter({ stage: "closed", method: "pairwise" });
  return { matter, account: await readAccount(await matter.as("results.view")) };
}

test("a comparison has its allocation's input and seed, and is started once unless cancelled", async () => {
  const { matter, account } = await closedMatter();
  const grant = await matter.as("results.run");
  const comparisons = () =>
    database().run.findMany({ where: { matterId: matter.id, kind: "comparison" } });
  expect(await account.readComparison()).toBeNull();

  await Promise.all([1, 2].map(() => startComparison(grant, account.run.id)));
  const { inputHash, seed } = account.run;
  expect(await comparisons()).toMatchObject([{ inputHash, seed, status: "queued" }]);

  await cancelRun(await grantFor("user", matter.master), (await account.readComparison()).id);
  await startComparison(grant, account.run.id);
  expect(await comparisons()).toHaveLength(2);
  expect(await account.readComparison()).toMatchObject({ status: "queued", comparison: null });
});

test("another matter's run cannot be compared", async () => {
  const [own, other] = [await closedMatter(), await closedMatter()];
  const grant = await own.matter.as("results.run");
  await expect(startComparison(grant, other.account.run.id)).rejects.toThrow("not found");
});
