import { makeUser } from "../support/users";
import { expect, expectAccessible, test } from "./fixtures";

test("the simulated court runs to a floor and six charts", async ({ visit }) => {
  const page = await visit(await makeUser());
  await page.goto("/analyses/judge-disagreement");
  await page.getByRole("button", { name: "Load a simulated example" }).click();
  await expect(page.getByText("The first rows, read as").first()).toBeVisible();
  await page.getByRole("button", { name: "Run the analysis" }).click();

  await expect(page.getByText(/^At least .+ would come out differently/)).toBeVisible();
  await expect(page.locator("figure svg")).toHaveCount(6);
  await expectAccessible(page, "judge-disagreement");
});
