import { makeUser } from "../support/users";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("names are highlighted, and a split and a merge last until they are undone", async ({
  visit,
}) => {
  const page = await visit(await makeUser());
  const press = (name: string) => page.getByRole("button", { name }).click();
  await page.goto("/analyses/judge-names");
  await press("Load a simulated example");
  await expect(page.getByRole("button", { name: "Remove simulated-roster.csv" })).toBeVisible();
  await press("Run the analysis");
  await expect(page.getByText("24 dockets name 6 judges.")).toBeVisible();
  const entries = page.getByRole("list", { name: "Entries" });
  await expect(entries.getByText("Marlowe (unresolved)")).toBeVisible();
  await expect(page.getByRole("img", { name: "Timeline" }).locator("circle").first()).toBeVisible();
  await entries.getByRole("link", { name: "Tobias R. Van Alder, Jr." }).first().click();
  await expect(page.getByText("FJC 2")).toBeVisible();
  await expectAccessible(page, "judge-names");

  await page.setViewportSize(PHONE.viewport);
  await press("Split off Tobias Van Alder");
  await expect(page.getByText("24 dockets name 7 judges.")).toBeVisible();

  await page.getByLabel("Find a judge").fill("Okoro");
  await page.getByLabel("Find a duplicate").fill("Desmond");
  await press("Merge the two");
  await expect(page.getByText("24 dockets name 6 judges.")).toBeVisible();
  await press("Undo: Desmond A. Marlowe is");
  await expect(page.getByText("24 dockets name 7 judges.")).toBeVisible();
});
