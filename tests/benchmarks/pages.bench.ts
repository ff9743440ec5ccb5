// Times every page of a 150-firm matter in Chromium, and typing in its grid.
import { parseArgs } from "node:util";
import { chromium, type Page } from "@playwright/test";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { isPermission, permits } from "@/lib/server/access/rules";
import { enterRatingSet } from "@/lib/server/ballots/import-ratings";
import { database } from "@/lib/server/database/client";
import { changeMatter } from "@/lib/server/matters/change-matter";
import { findChromium } from "@/scripts/find-chromium";
import { addressOf } from "../support/call-server";
import { listEntryPoints } from "../support/entry-points";
import { buildMatter } from "../support/matters";
import { awaitRuns } from "../support/runs";
import { sessionCookie } from "../support/users";
import { markdownTable } from "./markdown-table";
import { withServer } from "./service/with-server";

const { values } = parseArgs({ options: { firms: { type: "string", default: "150" } } });
const ratingSet = simulateMatter({ firms: Number(values.firms), scheme: "none", seed: 3 });
const pages = listEntryPoints().filter(
  ({ kind, path }) => kind === "page" && path.includes("[matterId]"),
);
const browser = await chromium.launch({ executablePath: findChromium() });

async function open(url: string, email: string) {
  const page = await browser.newPage({ baseURL: url });
  await page.context().addCookies([{ ...(await sessionCookie(email)), url }]);
  // The button to sign out is disabled until the page's scripts have taken over.
  await page.addInitScript(`window.usable = new Promise((resolve) => {
    const look = () => document.querySelector("header button:enabled")
      ? requestAnimationFrame(() => resolve(performance.now())) : setTimeout(look, 5);
    look();
  })`);
  return page;
}

async function timeVisit(page: Page, address: string) {
  const response = await page.goto(address, { waitUntil: "commit" });
  if (!response?.ok()) return undefined;
  const usable = await page.evaluate<number>("window.usable");
  const served = await page.evaluate<number>(
    `performance.getEntriesByType("navigation")[0].responseEnd`,
  );
  return { usable, served, kilobytes: (await response.body()).length / 1000 };
}

/** From each key's press to the frame that shows it. */
async function timeTyping(page: Page) {
  await page.getByLabel(/^Rating of/).focus();
  await page.evaluate(`window.lags = []; addEventListener("keydown", ({ timeStamp }) =>
    requestAnimationFrame(() => setTimeout(() => lags.push(performance.now() - timeStamp))), true)`);
  for (let cell = 0; cell < 30; cell++) {
    for (const key of ["1", "5", cell % 2 ? "Tab" : "Enter"])
      await page.keyboard.press(key, { delay: 80 });
  }
  await page.getByText("All saved", { exact: true }).waitFor();
  return Float64Array.from(await page.evaluate<number[]>("window.lags")).sort();
}

await withServer(async ({ url }) => {
  const onPaper = await buildMatter({ ratingSet });
  await changeMatter(await onPaper.as("ballots.enter"), (change) =>
    enterRatingSet(change, ratingSet),
  );
  const matter = await buildMatter({ ratingSet, stage: "rating", finishRuns: awaitRuns });
  const readers = {
    master: await open(url, matter.master),
    firm: await open(url, matter.firms[0].email),
  };
  const row = markdownTable("Page", "Stage", "Role", "Size, kB", "Served, ms", "Usable, ms");

  async function report(page: Page, address: string, ...labels: string[]) {
    const visits = [];
    for (let visit = 0; visit < 3; visit++) visits.push(await timeVisit(page, address));
    if (!visits[0]) return row(...labels, "Not in this matter", "", "");
    const { kilobytes, served, usable } = visits.sort(
      (first, second) => first.usable - second.usable,
    )[1];
    row(...labels, ...[kilobytes, served, usable].map(Math.round));
  }

  const grid = await open(url, onPaper.master);
  await report(grid, `/matters/${onPaper.id}/ratings`, "/ratings, filled", "draft", "master");
  const lags = await timeTyping(grid);
  await grid.close();

  // Each page is timed at the first of these stages at which its reader can open it.
  const timed = new Set<string>();
  for (const stage of ["rating", "proposed"] as const) {
    await matter.advanceTo(stage);
    const finding = await database().finding.findFirst({ where: { matterId: matter.id } });
    for (const { path, access } of pages) {
      const role = (["master", "firm"] as const).find(
        (held) => isPermission(access) && permits(access, [held], stage),
      );
      const name = path.replace("/matters/[matterId]", "") || "/";
      if (!role || (timed.has(name) && !["/", "/audit"].includes(name))) continue;
      timed.add(name);
      const address = addressOf(path.replace("[key]", finding?.key ?? "none"), matter.id);
      await report(readers[role], address, name, stage, role);
    }
  }
  const typing = markdownTable(
    "Keys in the grid",
    "Median, ms",
    "95th percentile, ms",
    "Slowest, ms",
  );
  typing(lags.length, ...[0.5, 0.95, 1].map((level) => sortedQuantile(lags, level).toFixed(0)));
}).finally(() => browser.close());
