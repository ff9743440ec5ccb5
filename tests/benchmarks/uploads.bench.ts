// Takes a 200 MB file from a real browser to a result on the built server, watching its memory.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { chromium } from "@playwright/test";
import { formatBytes } from "@/lib/limits";
import { Random } from "@/lib/numerics/random";
import { reachDatabase } from "@/lib/server/cluster/reach-database";
import { closeDatabase } from "@/lib/server/database/client";
import { joinInstallation } from "@/lib/server/database/installation";
import { findChromium } from "@/scripts/find-chromium.js";
import { descendants, launchServer } from "../support/meruit-process";
import { makeUser, sessionCookie } from "../support/users";
import { markdownTable } from "./markdown-table";

const LISTS = ["west", "lexis", "bloomberg"];

function writeCases(file: string) {
  const random = new Random(1);
  const rows = [`outcome,${LISTS},note`];
  while (rows.length <= 1e6) {
    const outcome = random.below(2);
    const lists = LISTS.map(() => Number(random.uniform() < 0.5 - 0.2 * outcome));
    const note = Array.from({ length: 23 }, () => `word${random.below(5000)}`).join(" ");
    if (lists.includes(1)) rows.push(`${outcome},${lists},${note}`);
  }
  writeFileSync(file, rows.join("\n"));
}

function residentMegabytes(serverId: number, program: string) {
  const [id] = descendants(serverId, program);
  if (!id) return 0;
  return (
    Number(spawnSync("ps", ["-o", "rss=", "-p", String(id)], { encoding: "utf8" }).stdout) / 1024
  );
}

const [dataDir, folder] = ["data", "file"].map((use) =>
  mkdtempSync(path.join(tmpdir(), `meruit-${use}-`)),
);
const file = path.join(folder, "cases.csv");
writeCases(file);
const server = await launchServer(["--data-dir", dataDir]);
const browser = await chromium.launch({ executablePath: findChromium() });

const printRow = markdownTable("Step", "Wall s", "Web process MB", "Job MB");

async function step(title: string, perform: () => Promise<unknown>) {
  const peaks = [0, 0];
  const measure = () =>
    ["web-process", "run-process"].forEach((program, index) => {
      peaks[index] = Math.max(peaks[index], residentMegabytes(server.pid, program));
    });
  const watcher = setInterval(measure, 400);
  const start = performance.now();
  await perform().finally(() => clearInterval(watcher));
  const seconds = (performance.now() - start) / 1000;
  measure();
  printRow(title, seconds.toFixed(1), ...peaks.map((peak) => peak.toFixed(0)));
}

try {
  await joinInstallation((await reachDatabase({ dataDir, need: "existing" })).url);
  const page = await browser.newPage({ baseURL: server.url });
  page.setDefaultTimeout(120_000);
  await page
    .context()
    .addCookies([{ ...(await sessionCookie(await makeUser())), url: server.url }]);

  await step("Open the form", async () => {
    await page.goto("/analyses/publication-bias");
    await page.locator("input[type=file]:enabled").waitFor();
  });
  await step(`Upload ${formatBytes(statSync(file).size)} and see its preview`, async () => {
    await page.getByLabel("Upload a file").setInputFiles(file);
    await page.getByText("The first rows, read as").waitFor();
  });
  for (const name of LISTS) await page.getByRole("checkbox", { name }).check();
  await step("Run on its million cases and see the result", async () => {
    await page.getByRole("button", { name: "Run the analysis" }).click();
    await page.getByRole("heading", { name: "Assumptions" }).waitFor();
  });
} finally {
  await browser.close();
  await closeDatabase();
  await server.stop();
  for (const scratch of [dataDir, folder]) rmSync(scratch, { recursive: true, force: true });
}
