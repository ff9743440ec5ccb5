import type { Page } from "@playwright/test";
import { buildMatter } from "../support/matters";
import { expect, expectAccessible, test } from "./fixtures";

const grid = (page: Page) => page.getByRole("table", { name: "Ratings" });
const cell = (page: Page, row: number, column: number) =>
  grid(page)
    .getByRole("row")
    .nth(row)
    .getByRole("cell")
    .nth(column - 1);
const alert = (page: Page) => page.getByRole("main").getByRole("alert");
const saved = (page: Page) => expect(page.getByText("All saved", { exact: true })).toBeVisible();

async function openGrid(page: Page, matterId: string) {
  await page.goto(`/matters/${matterId}/ratings`);
  await expect(page.getByLabel(/^Rating of/)).toBeEditable();
  await page.getByLabel(/^Rating of/).focus();
  return page;
}

async function paste(page: Page, text: string) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

async function press(page: Page, keys: string) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("typing, pasting and undoing are saved as in a spreadsheet", async ({ visit }) => {
  const matter = await buildMatter();
  const page = await openGrid(await visit(matter.master), matter.id);
  await press(page, "5 0 Tab 2 5 Tab 9 Escape Home ArrowDown");
  await paste(page, "40\t\t20%\t1,000\r\n8\t4\t\tn/a\r\n");
  await expect(page.getByText(/Firm E.*Firm F|Firm F.*Firm E/).first()).toBeVisible();
  await press(page, "Delete");
  await expect(cell(page, 3, 2)).toHaveText("");
  await press(page, "ControlOrMeta+z");
  await saved(page);

  await page.reload();
  const row = (number: number) => grid(page).getByRole("row").nth(number).getByRole("cell");
  await expect(row(1)).toHaveText(["", "50", "25", "", "", ""]);
  await expect(row(2)).toHaveText(["40", "", "20", "1000", "", ""]);
  await expect(row(3)).toHaveText(["8", "4", "", "", "", ""]);
  await expect(page.getByRole("button", { name: "Compute the awards" })).toBeDisabled();
  await expectAccessible(page, "grid-gaps");
});

test("a bad cell or file is named by row and column, and loses nothing", async ({ visit }) => {
  const matter = await buildMatter();
  const page = await openGrid(await visit(matter.master), matter.id);
  await press(page, "7 Tab ArrowLeft 1 2 x Tab - 3 Tab");
  await expect(alert(page)).toContainText("Row 1 (Firm A), column 2 (Firm B)");
  await expect(alert(page)).toContainText("Row 1 (Firm A), column 3 (Firm C)");
  await page.getByRole("button", { name: "Keep what is saved" }).click();
  await saved(page);

  const files = {
    ",Firm A,Firm B,Firm C\nFirm A,,1,2\nFirm B,-1,,2\n": /row 3, column 2/,
    ",Firm A,Firm B,Firm C\nFirm A,,1,lots\nFirm B,1,,2\n": /row 2, column 4/,
    ",Firm A,Firm B,firm b\nFirm A,,1,2\nFirm B,1,,\n": /row 1, column 4/,
    "": /empty/,
  };
  for (const [text, message] of Object.entries(files)) {
    await page
      .getByLabel("Upload a spreadsheet")
      .setInputFiles({ name: "bad.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await expect(alert(page)).toContainText(message);
    await page.getByRole("button", { name: "Use another file" }).click();
  }
  await page.reload();
  await expect(cell(page, 1, 2)).toHaveText("7");
});

test("two tabs lose no edit", async ({ visit }) => {
  const matter = await buildMatter();
  const first = await openGrid(await visit(matter.master), matter.id);
  const second = await openGrid(await visit(matter.staff), matter.id);
  await press(first, "1 Tab 2 Tab");
  await saved(first);
  await press(second, "5 Tab Tab 3 Tab");
  await expect(alert(second)).toContainText("changed elsewhere to 1, while you typed 5");
  await second.getByRole("button", { name: "Use mine" }).click();
  await saved(second);

  await first.reload();
  await expect(grid(first).getByRole("row").nth(1).getByRole("cell")).toHaveText([
    "",
    "5",
    "2",
    "3",
    "",
    "",
  ]);
});

test("an edit made while the server is out of reach is saved once it is back", async ({
  visit,
}) => {
  const matter = await buildMatter();
  const page = await openGrid(await visit(matter.master), matter.id);
  await page.context().setOffline(true);
  await press(page, "4 Enter");
  await expect(alert(page)).toContainText("did not answer");
  await page.context().setOffline(false);
  await saved(page);
  await page.reload();
  await expect(cell(page, 1, 2)).toHaveText("4");
});
