import { makeUser } from "../support/users";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

test("the example's topics are read, compared and named on a phone", async ({ visit }) => {
  const page = await visit(await makeUser(), PHONE);
  await page.goto("/analyses/topic-shifts");
  await page.getByRole("button", { name: "Load a simulated example" }).click();
  await expect(page.getByRole("button", { name: "Remove Simulated opinions.jsonl" })).toBeVisible();
  await page.getByRole("button", { name: "Run the analysis" }).click();

  await expect(page.getByRole("list", { name: "Words of Coast" })).toContainText("harbor");
  await expect(page.getByRole("list", { name: /^Words of 1990/ })).toContainText("website");
  await page.getByRole("button", { name: /^Topic \d.*(deed|easement|parcel|lease)/ }).click();
  await page.getByLabel("Compare").selectOption("7");
  await page.getByLabel("With", { exact: true }).selectOption("3");
  const commoner = page.getByRole("list", { name: /^Commoner than in Coast, 1990/ });
  await expect(commoner.getByRole("button").first()).toContainText("turbine");
  await expectAccessible(page, "topic-shifts-result");

  const turbine = commoner.getByRole("button", { name: /^turbine/ });
  await turbine.click();
  const passages = page.getByRole("dialog").getByRole("listitem");
  await expect(passages.locator("mark")).toHaveText(Array(5).fill("turbine"));
  await expect(passages.first()).toContainText("Plains");
  await expectAccessible(page, "topic-shifts-passages");
  await page.keyboard.press("Escape");
  await expect(turbine).toBeFocused();

  await page.getByLabel("Name for this topic").fill("Land <b>");
  await page.getByRole("button", { name: "Save the name" }).click();
  await expect(page.getByRole("button", { name: /^Land <b>/ })).toBeVisible();

  await page.getByRole("link", { name: "Change and run again" }).click();
  await page.getByRole("button", { name: "Run the analysis" }).click();
  const csv = await page
    .getByRole("link", { name: "Topics (CSV)", exact: true })
    .getAttribute("href");
  expect(await (await page.request.get(csv!)).text()).toContain("Land <b>");
});
