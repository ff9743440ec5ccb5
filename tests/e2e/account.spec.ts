import type { Page } from "@playwright/test";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { buildMatter } from "../support/matters";
import { awaitRuns } from "../support/runs";
import { expect, expectAccessible, openMatterPage, PHONE, test } from "./fixtures";

/** An honest matter, but for Firm 02, which gives the leader one point in a hundred. */
function withOneSlight() {
  const { firms, ratings } = simulateMatter({ firms: 10, scheme: "none", seed: 2 });
  const slight = { rater: "Firm 02", rated: "Firm 01", score: 1 };
  const others = ratings.filter(
    ({ rater, rated }) => rater !== slight.rater || rated !== slight.rated,
  );
  return { firms, neutrals: [], ratings: [...others, slight] };
}

const openTab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Account" }).getByRole("link", { name }).click();

test("the master follows a rating from the map to its firm and ballot, and compares methods", async ({
  visit,
}) => {
  const matter = await buildMatter({
    stage: "closed",
    ratingSet: withOneSlight(),
    finishRuns: awaitRuns,
  });
  const page = await visit(matter.master);
  await page.goto(`/matters/${matter.id}`);
  await openMatterPage(page, "How ratings counted");

  const chosen = page.getByRole("status", { name: "The chosen rating" });
  await expect(chosen).toContainText("Firm 02 on Firm 01");
  await expect(page.getByRole("table", { name: "Discounted ratings" })).toContainText("Firm 02");
  await expect(page.getByLabel("Rater", { exact: true })).toBeEnabled();
  await expectAccessible(page, "account-map");

  await page.getByRole("application").press("ArrowRight");
  await expect(chosen).toContainText(/Firm 02 on Firm (?!01)/);
  await page.getByTestId("squares").click({ position: { x: 5, y: 5 } });
  await expect(chosen).toContainText("No rating of Firm 01 by Firm 01");
  await page.getByLabel("Rater", { exact: true }).selectOption("Firm 02");
  await expect(chosen).toContainText("Firm 02 on Firm 01");
  const [implied, awarded] = (await chosen.getByRole("definition").allTextContents()).slice(1);

  await page.getByRole("link", { name: "All ratings of Firm 01" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Firm 01");
  await expect(page.getByRole("definition").first()).toHaveText(awarded);
  const received = page.getByRole("table", { name: "Ratings of Firm 01" });
  await expect(received.getByRole("row").last()).toContainText(implied);
  await expect(page.getByRole("img").locator('circle[fill="white"]')).toHaveCount(1);
  await expectAccessible(page, "account-firm");

  await received.getByRole("link", { name: "Firm 02" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("The ballot of Firm 02");
  await expect(
    page.getByRole("table", { name: "effect on each award" }).getByRole("row"),
  ).toHaveCount(11);
  await expectAccessible(page, "account-ballot");

  await openTab(page, "Firms");
  const firms = page.getByRole("table", { name: "Each firm’s ratings" });
  await expect(firms.getByRole("row", { name: "Firm 01" })).toContainText(awarded);
  await expectAccessible(page, "account-firms");

  await openTab(page, "Methods");
  await page.getByRole("button", { name: "Compare the methods" }).click();
  const methods = page.getByRole("table", { name: "Methods", exact: true });
  await expect(methods.getByRole("row", { name: "De Clippel rule" })).toContainText(
    "Can’t be used",
    {
      timeout: 120_000,
    },
  );
  await expect(
    page
      .getByRole("row", { name: /^Firm 01/ })
      .getByRole("cell")
      .first(),
  ).toHaveText(awarded);
  await expectAccessible(page, "account-methods");

  const judge = await visit(matter.judge, PHONE);
  for (const path of ["", "/firms/1", "/ballots", "/methods"]) {
    await judge.goto(`/matters/${matter.id}/account${path}`);
    await expectAccessible(judge, `account-phone${path.replaceAll("/", "-")}`);
  }
  for (const path of ["firms/11", "firms/0", "ballots/length"]) {
    expect((await judge.goto(`/matters/${matter.id}/account/${path}`))?.status()).toBe(404);
  }
});

test("a ballot that games the method in its own favour is flagged", async ({ visit }) => {
  const ratingSet = simulateMatter({ firms: 12, scheme: "own-ballot", seed: 1 });
  const matter = await buildMatter({
    stage: "closed",
    ratingSet,
    method: "individual",
    finishRuns: awaitRuns,
  });
  const page = await visit(matter.master);
  await page.goto(`/matters/${matter.id}/account/ballots`);
  const schemer = ratingSet.firms[ratingSet.schemers[0]];
  await expect(page.getByRole("row", { name: schemer })).toContainText(/Over 3%\+\$/);
  await expectAccessible(page, "account-ballots");
});
