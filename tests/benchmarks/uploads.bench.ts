// Takes a large file from a real browser to a result on the built server, watching its memory.
// With --data DIR the file is a million docket entries, and without it a million cases.
import { spawnSync } from "node:child_process";
import { appendFileSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { formatBytes } from "@/lib/limits";
import { Random } from "@/lib/numerics/random";
import { descendants } from "../support/meruit-process";
import { makeUser } from "../support/users";
import { readLines, toLines } from "./judge-names/data";
import { markdownTable } from "./markdown-table";
import { scratchFolder } from "./scratch-folder";
import { withBrowser } from "./service/with-browser";
import { millisecondsOf } from "./service/with-server";

const ROWS = 1e6;
const LISTS = ["west", "lexis", "bloomberg"];
const { data } = parseArgs({ options: { data: { type: "string" } } }).values;

function writeCases(file: string) {
  const random = new Random(1);
  const rows = [`outcome,${LISTS},note`];
  while (rows.length <= ROWS) {
    const outcome = random.below(2);
    const lists = LISTS.map(() => Number(random.uniform() < 0.5 - 0.2 * outcome));
    const note = Array.from({ length: 23 }, () => `word${random.below(5000)}`).join(" ");
    if (lists.includes(1)) rows.push(`${outcome},${lists},${note}`);
  }
  writeFileSync(file, rows.join("\n"));
}

function writeDockets(file: string) {
  const dockets = readLines<{ id: string; entries: object[] }>(`${data}/dockets/dockets.jsonl.gz`);
  for (let index = 0, entries = 0; entries < ROWS; index++) {
    const docket = dockets[index % dockets.length];
    appendFileSync(file, toLines([{ ...docket, id: `${docket.id}-${index}` }]));
    entries += docket.entries.length;
  }
}

/** Resident megabytes, and CPU seconds so far. */
function usage(serverId: number, program: string) {
  const [id] = descendants(serverId, program);
  const line = id
    ? spawnSync("ps", ["-o", "rss=,times=", "-p", String(id)], { encoding: "utf8" }).stdout
    : "";
  const [kilobytes = 0, seconds = 0] = line.trim().split(/ +/).map(Number);
  return [kilobytes / 1024, seconds];
}

const file = path.join(scratchFolder(), data ? "dockets.jsonl" : "cases.csv");
if (data) writeDockets(file);
else writeCases(file);

await withBrowser(async (open, server) => {
  const printRow = markdownTable("Step", "Wall s", "Web process MB", "Job MB", "Job CPU s");
  async function step(title: string, perform: () => Promise<unknown>) {
    const peaks = [0, 0, 0];
    const measure = () =>
      [usage(server.pid, "web-process")[0], ...usage(server.pid, "run-process")].forEach(
        (amount, index) => (peaks[index] = Math.max(peaks[index], amount)),
      );
    const watcher = setInterval(measure, 400);
    const seconds = (await millisecondsOf(perform).finally(() => clearInterval(watcher))) / 1000;
    measure();
    printRow(title, seconds.toFixed(1), ...peaks.map((peak) => peak.toFixed(0)));
  }

  const page = await open(await makeUser());
  const uploads = page.locator("input[type=file]:enabled");
  await page.goto(`/analyses/${data ? "judge-names" : "publication-bias"}`);
  await step(`Upload ${formatBytes(statSync(file).size)}`, async () => {
    await uploads.first().setInputFiles(file);
    await page
      .getByText(data ? "dockets.jsonl" : "The first rows, read as")
      .first()
      .waitFor();
  });
  if (data) {
    await page
      .locator("input[type=file]")
      .nth(1)
      .setInputFiles(`${data}/federal-judges/fjc-federal-judicial-service.csv.gz`);
    await page.getByRole("button", { name: "Remove fjc" }).waitFor();
  } else {
    for (const name of LISTS) await page.getByRole("checkbox", { name }).check();
  }
  await step("Run it and see the result", async () => {
    await page.getByRole("button", { name: "Run the analysis" }).click();
    await page.getByRole("heading", { name: "Assumptions" }).waitFor();
  });
  if (data)
    await step("See the first docket", () => page.getByRole("list", { name: "Entries" }).waitFor());
});
