// Times every page of a large matter in Chromium, and typing in its grid.
import { parseArgs } from "node:util";
import type { Page } from "@playwright/test";
import type { Method } from "@/lib/fees/allocation";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { sortedQuantile } from "@/lib/numerics/diagnostics/quantile";
import { isPermission, permits } from "@/lib/server/access/rules";
import { enterRatingSet } from "@/lib/server/ballots/import-ratings";
import { changeMatter } from "@/lib/server/matters/change-matter";
import { addressOf } from "../support/call-server";
import { listEntryPoints } from "../support/entry-points";
import { buildMatter } from "../support/matters";
import { awaitRuns } from "../support/runs";
import { markdownTable } from "./markdown-table";
import { skipLongChecks } from "./service/skip-long-checks";
import { withBrowser } from "./service/with-browser";

const { values } = parseArgs({
  options: {
    firms: { type: "string", default: "150" },
    method: { type: "string", default: "robust" },
  },
});
const ratingSet = simulateMatter({ firms: Number(values.firms), scheme: "none", seed: 3 });
const pages = listEntryPoints().filter(
  ({ kind, path }) => kind === "page" && path.includes("[matterId]"),
);

async function watched(page: Page) {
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

async function finishRuns(matterId: string) {
  await skipLongChecks(matterId);
  await awaitRuns(matterId);
}

await withBrowser(async (open) => {
  const onPaper = await buildMatter({ ratingSet });
  await changeMatter(await onPaper.as("ballots.enter"), (change) =>
    enterRatingSet(change, ratingSet),
  );
  const matter = await buildMatter({
    ratingSet,
    stage: "rating",
    method: values.method as Method,
    finishRuns,
  });
  const readers = {
    master: await watched(await open(matter.master)),
    firm: await watched(await open(matter.firms[0].email)),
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

  const grid = await watched(await open(onPaper.master));
  await report(grid, `/matters/${onPaper.id}/ratings`, "/ratings, filled", "draft", "master");
  const lags = await timeTyping(grid);
  await grid.close();

  // Each page is timed at the first of these stages at which its reader can open it.
  const timed = new Set<string>();
  for (const stage of ["rating", "proposed"] as const) {
    await matter.advanceTo(stage);

    for (const { path, access } of pages) {
      const role = (["master", "firm"] as const).find(
        (held) => isPermission(access) && permits(access, [held], stage),
      );
      const name = path.replace("/matters/[matterId]", "") || "/";
      if (!role || (timed.has(name) && !["/", "/audit"].includes(name))) continue;
      timed.add(name);
      const address = addressOf(path, matter.id);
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
});
