import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { formatDollars, parseDollars } from "@/lib/fees/money";
import type { MatterRecord } from "@/lib/fees/record/record";
import { database } from "@/lib/server/database/client";
import { createDemo } from "@/lib/server/demo/create-demo";
import { dismissFinding } from "@/lib/server/findings/dismiss-finding";
import { matterFindings } from "@/lib/server/findings/matter-findings";
import { letThinAwardsStand } from "@/lib/server/matters/let-thin-award-stand";
import { thinlyRatedFirms } from "@/lib/server/matters/thin-firms";
import { pdfText, sheetRows, TINY_PDF, wordText } from "../support/documents";
import { launch } from "../support/meruit-process";
import { awaitRuns } from "../support/runs";
import { grantFor } from "../support/users";
import { expect, expectAccessible, openMatterPage, PHONE, test } from "./fixtures";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

const openTab = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Ledger" }).getByRole("link", { name }).click();

async function download(page: Page, name: string) {
  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name, exact: true }).click();
  const path = await (await saving).path();
  return { path, bytes: readFileSync(path) };
}

/** The demo's checks have pages and tests of their own, so they are settled here without a browser. */
async function settledDemo() {
  const matterId = (await createDemo()).matterUrl.split("/").at(-1)!;
  await awaitRuns(matterId);
  const member = (role: "master" | "firm") =>
    database().membership.findFirstOrThrow({
      where: { matterId, role },
      include: { user: true, participant: true },
    });
  const [master, firm] = [(await member("master")).user.email, await member("firm")];
  const grant = await grantFor("matter.decide", master, matterId);
  for (const { key } of (await matterFindings(database(), matterId)).findings) {
    await dismissFinding(grant, key, "The method has discounted it.");
  }
  const thin = (await thinlyRatedFirms(database(), matterId)).map(({ firm: { id } }) => id);
  if (thin.length > 0) await letThinAwardsStand(grant, thin, "Their parts were small.");
  return { matterId, master, counsel: firm.user.email, objector: firm.participant!.name };
}

test("the demo goes through an objection and a revision to final, and every form of it agrees", async ({
  visit,
}) => {
  const { matterId, master, counsel, objector } = await settledDemo();
  const [court, firm] = [await visit(master), await visit(counsel, PHONE)];

  await test.step("the master completes the ledger and proposes", async () => {
    await court.goto(`/matters/${matterId}/ledger`);
    await expect(button(court, "Save the amounts")).toBeEnabled();
    await court.getByLabel("Reserve", { exact: true }).fill("$6 million");
    await court.getByLabel("Paid earlier: Firm 24").fill("lots");
    await court.getByLabel("Approved expenses: Firm 01").evaluate((input) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", "$1,250,000.00\t100000\r\n333,333.33\t\r\n");
      input.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
      );
    });
    await button(court, "Save the amounts").click();
    await expect(court.getByText('Paid earlier to Firm 24: "lots"')).toBeVisible();
    await court.getByLabel("Paid earlier: Firm 24").fill("2,000,000");
    await button(court, "Save the amounts").click();
    await expect(court.getByText("Saved.")).toBeVisible();
    await expect(court.getByLabel("Approved expenses: Firm 02")).toHaveValue("$333,333.33");

    await expectAccessible(court, "ledger");

    await openTab(court, "Lodestar");
    const hours = Array.from(
      { length: 24 },
      (_, index) =>
        `Firm ${String(index + 1).padStart(2, "0")},${Math.round(30_000 / (index + 1))},700`,
    );
    const buffer = Buffer.from(["Firm,Hours,Rate", ...hours].join("\n"));
    await court
      .getByLabel("Hours and rates")
      .setInputFiles({ name: "hours.csv", mimeType: "text/csv", buffer });
    await button(court, "Import the hours").click();
    await expect(court.getByText(/Read .* for 24 firms/)).toBeVisible();
    await expect(court.getByRole("table", { name: "Lodestar cross-check" })).toBeVisible();
    await expectAccessible(court, "lodestar");

    await openTab(court, "Findings");
    await court.getByLabel("Write or change the findings on").selectOption("Firm 01");
    await court
      .getByRole("textbox", { name: "Findings on Firm 01" })
      .fill("It led the case throughout.");
    await button(court, "Save the findings").click();
    await expect(court.getByText("1 of 24 are written")).toBeVisible();
    await expectAccessible(court, "ledger-findings");

    await openMatterPage(court, "Proposal");
    await expect(court.getByRole("table", { name: "Overpaid firms" })).toContainText("Firm 24");
    await expectAccessible(court, "draft-proposal");
    await button(court, "Propose the allocation").click();
    await expect(court.getByRole("heading", { name: "Proposed allocation" })).toBeVisible();
  });

  await test.step("a firm objects, on a phone", async () => {
    await firm.goto(`/matters/${matterId}/proposal`);
    await expectAccessible(firm, "proposal-phone");
    await firm.getByRole("link", { name: "Object", exact: true }).click();
    await firm.getByLabel("Grounds of the objection").fill("Our trial work is undervalued.");
    await firm
      .getByLabel("Attachments")
      .setInputFiles({ name: "Exhibit A.pdf", mimeType: "application/pdf", buffer: TINY_PDF });
    await button(firm, "File the objection").click();
    await expect(firm.getByRole("article")).toContainText("Awaits a ruling");
    await expectAccessible(firm, "objections-phone");
  });

  await test.step("the master rules, revises, makes it final and distributes", async () => {
    await openMatterPage(court, "Objections");
    expect((await download(court, "Exhibit A.pdf")).bytes).toEqual(TINY_PDF);
    await court.getByLabel("Outcome").selectOption("Sustained in part");
    await court.getByLabel("Written ruling").fill("The trial work deserves more.");
    await expectAccessible(court, "objections");
    await button(court, "Enter the ruling on objection 1").click();
    await expect(court.getByRole("heading", { name: /^Ruling of/ })).toBeVisible();

    await court.getByRole("link", { name: "Adjust an award" }).click();
    await court.getByText("Fix or adjust an award").click();
    await court.getByLabel("Firm", { exact: true }).selectOption(objector);
    await court.getByLabel("What to do").selectOption("raise");
    await court.getByLabel("Amount", { exact: true }).fill("$750,000.01");
    await court.getByLabel("Written reason").fill("For the trial.");
    await button(court, "Change the award").click();
    await expect(court.getByText("Raised by $750,000.01")).toBeVisible();
    await expectAccessible(court, "adjustments");
    await court.getByRole("link", { name: "Prepare a revision" }).click();
    await expect(
      court.getByRole("table", { name: "Changes" }).getByRole("row").nth(1),
    ).toContainText(new RegExp(`^${objector}.*\\$750,000.01$`));
    await court.getByLabel("Reason for the revision").fill("To carry out the ruling.");
    await button(court, "Propose the revision").click();

    await court.getByText("Make the allocation final").click();
    await court.getByLabel("The order or consent").fill("By consent of all firms.");
    await court.getByLabel("The court has ended the period").check();
    await button(court, "Make it final").click();
    await court.getByText("Make a distribution").click();
    await court.getByLabel("Amount", { exact: true }).fill("1,000,000");
    await court.getByLabel("The order or reason").fill("Claims have closed.");
    await button(court, "Distribute").click();
    await expect(court.getByText("$5,000,000.00 of the reserve is left")).toBeVisible();
    await expectAccessible(court, "final");
  });

  const rows = await court
    .getByRole("table", { name: "Awards" })
    .locator("tbody tr")
    .allInnerTexts();
  const screen = rows.map((row) => row.split("\t"));
  await awaitRuns(matterId);
  await openMatterPage(court, "Documents");
  const recordFile = await download(court, "Record, JSON");
  const record: MatterRecord = JSON.parse(String(recordFile.bytes));
  const pdf = await pdfText((await download(court, "Report and recommendation, PDF")).bytes);
  const word = wordText((await download(court, "Report and recommendation, Word")).bytes);
  const ledger = await sheetRows((await download(court, "Workbook, Excel")).bytes, "Ledger");
  await expectAccessible(court, "documents");
  await court.getByText("Each firm’s statement").click();
  await court.getByLabel("Statement for").selectOption(objector);
  const [sent] = await Promise.all([court.waitForEvent("download"), button(court, "PDF").click()]);
  expect(sent.suggestedFilename()).toBe("statement-Firm-07.pdf");

  expect(screen).toHaveLength(24);
  for (const [name, award, formula] of screen) {
    const cents = [award, formula].map(parseDollars);
    const line = record.awards.lines.find((entry) => entry.name === name)!;
    expect([line.awardCents, line.formulaCents]).toEqual(cents);
    expect(ledger.find(([first]) => first === name)!.slice(1, 3)).toEqual(
      cents.map((amount) => amount / 100),
    );
    expect(pdf).toContain(`${name} ${award} ${formula}`);
    expect(word).toContain(`${name} ${award} ${formula}`);
  }
  const divided = screen.reduce((sum, [, award]) => sum + parseDollars(award), 0);
  const { firms: claims, grossCents } = record.ledger;
  expect(claims.slice(0, 2)).toMatchObject([
    { expensesCents: 1_250_000_00, capitalCents: 100_000_00 },
    { expensesCents: 333_333_33 },
  ]);
  expect(divided).toBe(
    grossCents - 6_000_000_00 - 100_000_00 - sumOf(claims, (claim) => claim.expensesCents),
  );
  for (const text of [
    record.fingerprint,
    "The trial work deserves more.",
    "It led the case",
    "Least by another",
  ]) {
    expect(pdf).toContain(text);
    expect(word).toContain(text);
  }
  const verified = await launch(["verify", recordFile.path, "--fingerprint", record.fingerprint])
    .ended;
  expect(verified).toMatchObject({
    status: 0,
    output: expect.stringContaining("The record is verified."),
  });

  await openMatterPage(firm, "Documents");
  const { awardCents } = record.awards.lines.find(({ name }) => name === objector)!;
  const statement = await pdfText((await download(firm, "Your firm’s statement, PDF")).bytes);
  expect(statement).toContain(`award is ${formatDollars(awardCents)}`);
  const [receipt] = statement.match(/(?<=receipt )[0-9a-f]{64}/)!;
  expect(await pdfText((await download(firm, "Public edition, PDF")).bytes)).toContain(receipt);
  await expectAccessible(firm, "documents-phone");
});
