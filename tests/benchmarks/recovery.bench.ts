// How long the service takes to recover from SIGKILL, with every wait real, and to back up and restore.
import { statSync } from "node:fs";
import path from "node:path";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { database } from "@/lib/server/database/client";
import { holdMatter, queueSmallRun, runReaches, timesStored, until } from "../support/faults";
import { buildMatter } from "../support/matters";
import { descendants, healthOf, launch } from "../support/meruit-process";
import { awaitRuns } from "../support/runs";
import { markdownTable } from "./markdown-table";
import { millisecondsOf, withServer } from "./service/with-server";

await withServer(async ({ pid, port, scratch }) => {
  const row = markdownTable("Event", "Seconds");
  const time = async (event: string, work: () => Promise<unknown>) =>
    row(event, ((await millisecondsOf(work)) / 1000).toFixed(1));
  const kill = (name: string) => process.kill(descendants(pid, name)[0], "SIGKILL");

  for (const [title, name] of [
    ["Web server", "web-process"],
    ["Worker", "worker-process"],
    ["PostgreSQL", "postgres"],
  ]) {
    await time(`${title} killed, until healthy`, async () => {
      kill(name);
      await until(async () => (await healthOf(port)) !== 200);
      await until(async () => (await healthOf(port)) === 200);
    });
  }

  const matter = await buildMatter();
  const release = await holdMatter(matter.id);
  const id = await queueSmallRun(matter);
  await until(() => descendants(pid, id)[0]);
  await time("Worker killed, until its job restarts", async () => {
    kill("worker-process");
    await until(() => database().run.count({ where: { id, attempt: 2 } }));
  });
  release();
  await runReaches(id, "done");
  if ((await timesStored(id)) !== 1) throw new Error("The result was not stored exactly once");

  const ratingSet = simulateMatter({ firms: 150, scheme: "none", seed: 1 });
  await buildMatter({ stage: "closed", ratingSet, finishRuns: awaitRuns });
  const file = path.join(scratch, "backup");
  async function command(...options: string[]) {
    const { status, output } = await launch(options).ended;
    if (status !== 0) throw new Error(output);
  }
  await time("Backup of a closed 150-firm matter", () =>
    command("backup", file, "--data-dir", scratch),
  );
  await time(`Restore of it (${(statSync(file).size / 1e6).toFixed(1)} MB) into a new folder`, () =>
    command("restore", file, "--data-dir", path.join(scratch, "restored")),
  );
});
