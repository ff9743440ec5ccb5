import { database } from "@/lib/server/database/client";
import { buildMatter } from "../support/matters";
import { ratingsWithRing } from "../support/rough-matters";
import { awaitRuns } from "../support/runs";
import { makeUser } from "../support/users";
import { expect, expectAccessible, openMatterPage, PHONE, test } from "./fixtures";

const RING = "A group rates its own members unusually high";

test("a ring is found, put to its firms and excluded", async ({ visit }) => {
  const matter = await buildMatter({
    stage: "closed",
    ratingSet: ratingsWithRing(),
    disclosure: "confidential",
    finishRuns: awaitRuns,
  });
  const checks = `/matters/${matter.id}/checks`;
  const master = await visit(matter.master);
  await master.goto(checks);
  await expect(
    master.getByText("Firm A, Firm B and Firm C rated each other at about"),
  ).toBeVisible();
  await expectAccessible(master, "checks");
  await master.getByRole("link", { name: RING }).click();
  await expect(
    master
      .getByRole("img", { name: "Who rated whom" })
      .getByText("Firm C", { exact: false })
      .last(),
  ).toBeAttached();
  await expectAccessible(master, "checks-finding");
  await master.getByRole("button", { name: "Send the question" }).click();
  await expect(master.getByText("0 of 3 answered")).toBeVisible();

  const firm = await visit(matter.firms[0].email, PHONE);
  const sent = await (await firm.goto(`/matters/${matter.id}/questions`)).text();
  expect(sent).toContain("A routine check of the ballots");
  for (const { score } of matter.ballotOf("Firm B"))
    expect(sent).not.toMatch(new RegExp(`[>":]${score}[<,}\\\\]`));
  expect(sent).not.toMatch(/rated each other|unusually|Firm [BC]/);
  await expectAccessible(firm, "checks-question");
  await firm.getByLabel("Your answer").fill("We tried the case together.");
  await firm.getByRole("button", { name: "Send the answer" }).click();
  await expect(firm.getByText("Answered on")).toBeVisible();
  expect((await firm.goto(checks)).status()).toBe(404);

  for (const reader of [matter.judge, await makeUser({ isAdmin: true })]) {
    const page = await visit(reader, PHONE);
    await page.goto(master.url());
    await expect(page.getByText("We tried the case together.")).toBeVisible();
    await expect(page.getByRole("button", { name: /Dismiss|Preview|Record/ })).toHaveCount(0);
    if (reader === matter.judge) await expectAccessible(page, "checks-finding-phone");
    expect(
      await database().auditEntry.count({
        where: { matterId: matter.id, actor: reader, action: "sealed.viewed" },
      }),
    ).toBe(1);
  }

  await master.reload();
  await master.getByText("Record an answer given by letter").first().click();
  await master.getByLabel("Answer of").first().fill("By letter: they admit it.");
  await master.getByRole("button", { name: "Record the answer" }).first().click();
  await expect(master.getByText("2 of 3 answered")).toBeVisible();
  await master.getByRole("button", { name: "Preview the effect on every award" }).click();
  await expect(
    master.getByRole("table", { name: "Effect on every award" }).getByRole("row"),
  ).toHaveCount(12);
  await expectAccessible(master, "checks-preview");
  await master.getByLabel("Reason for the exclusion").fill("The scores were agreed.");
  await master.getByRole("button", { name: "Exclude these ratings" }).click();
  await expect(master.getByText("Every finding is settled")).toBeVisible();
  await expect(master.getByText("Firm A: its ratings of")).toBeVisible();
  await expectAccessible(master, "checks-settled");
  await master.getByText("Reinstate these ratings").click();
  await master.getByLabel("Reason for reinstating them").fill("The letter was misread.");
  await master.getByRole("button", { name: "Reinstate" }).click();
  await expect(
    master.getByText("The letter was misread.").and(master.locator(":not(textarea)")),
  ).toBeVisible();

  await openMatterPage(master, "Checks");
  await master.getByRole("link", { name: "Bias check" }).click();
  const regions = matter.firms.map(
    ({ name }, index) => `${name}\t${index % 2 ? "North" : "South"}`,
  );
  await master.getByLabel("Or paste the table").fill(["Firm\tRegion", ...regions].join("\n"));
  await master.getByRole("button", { name: "Run the bias check" }).click();
  await expect(master.getByText("Raters from “North” value its firms")).toBeVisible();
  await expectAccessible(master, "checks-bias");
});
