import { simulateOpinion } from "@/lib/analyses/authorship/example";
import { Random } from "@/lib/numerics/random";
import { makeUser } from "../support/users";
import { expect, expectAccessible, test } from "./fixtures";

test("the example is attributed, and the kept model answers for a pasted opinion", async ({
  visit,
}) => {
  const page = await visit(await makeUser());
  await page.goto("/analyses/authorship");
  await page.getByRole("button", { name: "Load a simulated example" }).click();
  await expect(page.getByRole("button", { name: "Remove Simulated per curiam.txt" })).toBeVisible();
  await page.getByRole("button", { name: "Run the analysis" }).click();

  await expect(page.getByRole("img", { name: /^Candidates: Birch/ })).toBeVisible();
  await expect(page.getByRole("img", { name: /in order: Birch.*Hazel$/ })).toBeVisible();
  await expect(page.locator("mark").first()).toBeVisible();
  await expectAccessible(page, "authorship-result");

  await page.getByLabel("Text of the opinion").fill(simulateOpinion(2, 200, new Random(2)));
  await page.getByRole("button", { name: "Attribute it" }).click();
  await expect(page.getByRole("img", { name: /^Candidates: Cedar/ })).toBeVisible();
});
