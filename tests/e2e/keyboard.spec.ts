import type { Locator, Page } from "@playwright/test";
import { buildMatter } from "../support/matters";
import { makeUser } from "../support/users";
import { expect, expectAccessible, test } from "./fixtures";

const MOST_TABS = 80;

/** Presses Tab until the control has the focus, and checks that the focus can be seen. */
async function reach(control: Locator) {
  await expect(control).toBeEnabled();
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  const isBehind = await control.evaluate(
    (element) =>
      document.activeElement !== document.body &&
      Boolean(
        element.compareDocumentPosition(document.activeElement!) & Node.DOCUMENT_POSITION_FOLLOWING,
      ),
  );
  for (let tabs = 0; tabs < MOST_TABS && !(await hasFocus()); tabs++) {
    await control.page().keyboard.press(isBehind ? "Shift+Tab" : "Tab");
  }
  await expect(control).toBeFocused({ timeout: 100 });
  await expect(control).toHaveCSS("outline-style", "solid");
}

async function press(control: Locator, key = "Enter") {
  await reach(control);
  await control.page().keyboard.press(key);
}

async function type(control: Locator, text: string) {
  await reach(control);
  await control.page().keyboard.type(text);
}

const button = (page: Page, name: string) => page.getByRole("button", { name });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test("a special master goes from a new matter to a final allocation by keyboard alone", async ({
  visit,
}) => {
  const page = await visit(await makeUser({ isMaster: true }));
  await page.goto("/matters");
  await expectAccessible(page, "matters");
  await press(link(page, "New matter"));
  await type(page.getByLabel("Caption"), "In re Keys");
  await type(page.getByLabel("Fund"), "1000000");
  await type(page.getByLabel("Firms", { exact: true }), "Alder\nBirch\nCedar");
  await press(button(page, "Create the matter"));

  await press(link(page, "Enter the ratings"));
  await expect(page.getByLabel(/^Rating of/)).toBeEditable();
  await reach(page.getByLabel(/^Rating of/));
  for (const score of ["30", "10", "60", "", "10", "60", "30"]) {
    await page.keyboard.type(score);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Escape");
  await press(page.getByRole("radio", { name: "Open" }), "Space");
  await press(button(page, "Compute the awards"));
  await expect(page.getByRole("row", { name: /^Alder/ }).first()).toContainText(/(59\.9|60\.0)\d%/);

  await type(page.getByLabel("Why the ticked awards may stand"), "There are only three.");
  await press(button(page, "Record the reason"));
  await expect(page.getByRole("table", { name: "Thinly rated firms" })).toBeVisible();
  await press(link(page, "Next: the checks"));
  await press(link(page, "go on to the proposal"));
  await press(button(page, "Propose the allocation"));

  await press(page.getByText("Make the allocation final"));
  await type(page.getByLabel("The order or consent"), "By consent.");
  await press(page.getByLabel("The court has ended the period"), "Space");
  await press(button(page, "Make it final"));
  await expect(page.getByRole("heading", { name: "Final allocation" })).toBeVisible();
  await press(link(page, "Get the report"));
  const saving = page.waitForEvent("download");
  await press(link(page, "Ledger, CSV"));
  expect((await saving).suggestedFilename()).toBe("ledger.csv");
});

test("a firm hands in its ballot by keyboard alone", async ({ visit }) => {
  const matter = await buildMatter({ stage: "rating" });
  const page = await visit(matter.firms[0].email);
  await page.goto(`/matters/${matter.id}`);
  await press(link(page, "Go to your ballot"));
  for (const name of ["Firm B", "Firm C"])
    await press(page.getByRole("checkbox", { name }), "Space");
  await type(page.getByLabel("Score for Firm B"), "20");
  await type(page.getByLabel("Score for Firm C"), "10");
  await press(page.getByLabel(/I certify/), "Space");
  await press(button(page, "Submit the ballot"));
  await expect(page.getByText("This ballot is submitted")).toBeVisible();
  await press(link(page, "Overview"));
  await expect(page.getByText("Your ballot is in.")).toBeVisible();
});
