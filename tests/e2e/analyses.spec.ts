import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import writeExcelFile from "write-excel-file/node";
import { CHUNK_BYTES } from "@/lib/analyses/chunks";
import { makeUser } from "../support/users";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const HEADER = ["Won", "West", "Lexis", "Bloomberg", "Note"];
/** Every pattern on three lists, under both outcomes. */
const CASES = Array.from({ length: 14 }, (_, index) => {
  const pattern = 1 + (index % 7);
  return [index < 7 ? "yes" : "no", pattern & 1, (pattern >> 1) & 1, pattern >> 2, "x".repeat(200)];
});

const press = (page: Page, name: string) => page.getByRole("button", { name }).click();

async function textOfDownload(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.first().click()]);
  return readFileSync(await download.path(), "utf8");
}

async function upload(page: Page, name: string, buffer: Buffer) {
  const field = page.getByLabel("Upload a file");
  await expect(field).toBeEnabled();
  await field.setInputFiles({ name, buffer, mimeType: "application/octet-stream" });
}

async function matchColumns(page: Page) {
  await page.getByLabel("Outcome", { exact: true }).selectOption("Won");
  for (const list of HEADER.slice(1, 4)) await page.getByRole("checkbox", { name: list }).check();
}

test("a simulated example runs to an answer, downloads, and is its owner's alone", async ({
  visit,
}) => {
  const page = await visit(await makeUser());
  await page.goto("/analyses");
  await page.getByRole("link", { name: "Case publication bias" }).click();
  await press(page, "Load a simulated example");
  await expect(page.getByText("The first rows, read as comma-separated text")).toBeVisible();
  await expectAccessible(page, "analysis-form");
  await press(page, "Run the analysis");

  await expect(page.getByRole("heading", { name: "Assumptions" })).toBeVisible();
  await expect(page.getByText("This data is simulated")).toBeVisible();
  const chart = await textOfDownload(page, page.getByRole("button", { name: "Download chart" }));
  expect(chart).toMatch(/^<svg[^>]+xmlns=/);
  const result = JSON.parse(
    await textOfDownload(page, page.getByRole("link", { name: "Download result" })),
  );
  expect(result.correctedRate.estimate).toBeGreaterThan(result.observedRate);
  const table = await textOfDownload(page, page.getByRole("link", { name: "Download table" }));
  expect(table).toContain(String(result.correctedRate.estimate));
  await expectAccessible(page, "analysis-result");

  const stranger = await visit(await makeUser({ isAdmin: true }));
  for (const address of [page.url(), `${page.url()}/result.json`]) {
    expect((await stranger.request.get(address)).status()).toBe(404);
  }

  await press(page, "Delete this run");
  await expect(page.getByRole("heading", { name: "Your data sets" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Your runs" })).toBeHidden();
  await press(page, "Delete simulated-cases.csv");
  await expect(page.getByRole("heading", { name: "Your data sets" })).toBeHidden();
});

test("a file of several chunks survives a lost request, and its bad last row is named", async ({
  visit,
}) => {
  const page = await visit(await makeUser());
  const block = `${CASES.join("\n")}\n`;
  const blocks = Math.ceil((3 * CHUNK_BYTES) / block.length);
  await page.goto("/analyses/publication-bias");
  await page.route("**/analyses/data/*/1", (route) => route.abort(), { times: 1 });
  await upload(
    page,
    "large.csv",
    Buffer.from(`${HEADER}\n${block.repeat(blocks)}yes,1,perhaps,0,`),
  );

  await press(page, "Run the analysis");
  await expect(page.getByRole("main").getByRole("alert")).toHaveText("Outcome: This is needed.");
  await matchColumns(page);
  await press(page, "Run the analysis");
  await expect(
    page.getByText(`large.csv, row ${blocks * CASES.length + 2}, column 3`),
  ).toBeVisible();
});

test("on a phone, a sheet is chosen, a run is cancelled, and its form comes back", async ({
  visit,
}) => {
  const page = await visit(await makeUser(), PHONE);
  const sheets = [
    { sheet: "Notes", data: [["Read me"]] },
    { sheet: "Cases", data: [["A study"], HEADER, ...CASES] },
  ];
  await page.goto("/analyses/publication-bias");
  await upload(page, "study.xlsx", await writeExcelFile(sheets).toBuffer());
  await press(page, 'Read the sheet "Cases"');
  await matchColumns(page);
  await page.getByText("More options").click();
  await page.getByLabel("Draws").fill("1000000");
  await expectAccessible(page, "analysis-form-phone");
  await press(page, "Run the analysis");
  await press(page, "Cancel");
  await expect(page.getByText("The job was cancelled.")).toBeVisible();

  await page.getByRole("link", { name: "Change and run again" }).click();
  await expect(page.getByRole("checkbox", { name: "Lexis" })).toBeChecked();
  await page.getByText("More options").click();
  await page.getByLabel("Draws").fill("400");
  await press(page, "Run the analysis");
  await expect(page.getByRole("heading", { name: "Assumptions" })).toBeVisible();
  await expectAccessible(page, "analysis-result-phone");
  await page.goto("/analyses");
  await expect(page.getByRole("row", { name: /study.xlsx/ })).toHaveCount(3);
  await expectAccessible(page, "analyses-phone");
});
