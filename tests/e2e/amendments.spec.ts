import { buildMatter } from "../support/matters";
import { awaitRuns } from "../support/runs";
import { newAddress } from "../support/users";
import { expect, expectAccessible, openMatterPage, test } from "./fixtures";

test("a closed matter is reopened for a neutral, and every firm sees why", async ({
  visit,
  meruit,
}) => {
  const matter = await buildMatter({ stage: "closed", finishRuns: awaitRuns });
  const expertAddress = newAddress("expert");
  const master = await visit(matter.master);
  await master.goto(`/matters/${matter.id}/protocol`);
  await master.getByText("Add a neutral rater").click();
  await master.getByLabel("Neutral’s name").fill("Court expert");
  await master.getByLabel("Neutral’s e-mail address").fill(expertAddress);
  await master.getByLabel("Neutral’s weight").fill("3");
  await master.getByRole("textbox", { name: "Reason for the amendment" }).fill("An outside view.");
  await master.getByRole("button", { name: "Add the neutral" }).click();
  await expect(master.getByText("Neutral, weight 3")).toBeVisible();
  await openMatterPage(master, "Overview");
  await master.getByText("Reopen the rating").click();
  await master.getByLabel("Reason for reopening").fill("For the expert's ballot.");
  await master.getByRole("button", { name: "Reopen", exact: true }).click();
  await expect(master.getByRole("button", { name: "Close the rating" })).toBeVisible();

  const firm = await visit(matter.firms[0].email);
  await firm.goto(`/matters/${matter.id}`);
  await expect(firm.getByText("Reason: For the expert's ballot.")).toBeVisible();
  await expectAccessible(firm, "amendments");
  await openMatterPage(firm, "Your ballot");
  await expect(firm.getByText("It can no longer be changed.")).toBeVisible();

  await meruit.mailbox.take(expertAddress, "reopened");
  const expert = await visit(expertAddress);
  await expert.goto(`/matters/${matter.id}/ballot`);
  for (const [name, score] of [
    ["Firm A", "6"],
    ["Firm F", "1"],
  ]) {
    await expert.getByRole("checkbox", { name }).check();
    await expert.getByLabel(`Score for ${name}`).fill(score);
  }
  await expert.getByLabel(/I certify/).check();
  await expert.getByRole("button", { name: "Submit the ballot" }).click();
  await expect(expert.getByText("This ballot is submitted")).toBeVisible();

  await master.getByRole("button", { name: "Close the rating" }).click();
  const runs = master.getByRole("table", { name: "Runs" }).getByRole("row");
  await expect(runs).toHaveText([/Started/, /Shown above/, /Show$/]);
});

test("a firm gets more time, a request and a colleague, and declares a tie", async ({ visit }) => {
  const matter = await buildMatter({ stage: "rating" });
  const firm = await visit(matter.firms[0].email);
  await firm.goto(`/matters/${matter.id}/ballot`);
  await firm.getByText("Declare an affiliation").click();
  await firm.getByLabel("With", { exact: true }).selectOption("Firm B");
  await firm.getByRole("button", { name: "Declare" }).click();
  await expect(firm.getByRole("checkbox", { name: "Firm B" })).toBeDisabled();
  await firm.getByRole("checkbox", { name: "Firm C" }).check();
  await expect(firm.getByText("Draft saved.")).toBeVisible();

  const colleague = newAddress("colleague");
  const master = await visit(matter.master);
  await master.goto(`/matters/${matter.id}/people`);
  await expect(master.getByText("Firm A declared an affiliation with Firm B.")).toBeVisible();
  await master.getByLabel("E-mail address").fill(colleague);
  await master.getByLabel("Acts for").selectOption("Firm A");
  await master.getByRole("button", { name: "Add the person" }).click();
  await master.getByText("Extend one firm’s deadline").click();
  await master.getByLabel("Extend for").selectOption("Firm A");
  await master.getByLabel("Until").fill("2090-07-01T12:00");
  await master.getByRole("button", { name: "Extend", exact: true }).click();
  await master.getByText("Ask a firm to rate").click();
  await master.getByLabel("Ask", { exact: true }).selectOption("Firm A");
  await master.getByLabel("To rate", { exact: true }).selectOption("Firm F");
  await master.getByRole("button", { name: "Send the request" }).click();
  await expect(master.getByText("Sent.", { exact: true })).toBeVisible();

  const newcomer = await visit(colleague);
  await newcomer.goto(`/matters/${matter.id}/ballot`);
  await expect(newcomer.getByText(/Due by July 1, 2090 at 12:00\sPM EDT/)).toBeVisible();
  await newcomer.getByText("has filled in this ballot").click();
  await expect(newcomer.getByRole("checkbox", { name: "Firm F The master asks" })).toBeVisible();
  await expect(newcomer.getByRole("checkbox", { name: "Firm C" })).not.toBeChecked();

  await firm.reload();
  await firm.getByLabel(colleague).check();
  await firm.getByRole("button", { name: "Save who may see them" }).click();
  await expect(firm.getByText("Saved.", { exact: true })).toBeVisible();
  await expectAccessible(firm, "ballot-colleagues");
  await newcomer.getByLabel(matter.firms[0].email).check();
  await newcomer.getByRole("button", { name: "Save who may see them" }).click();
  await expect(newcomer.getByRole("checkbox", { name: "Firm C" })).toBeChecked();
});
