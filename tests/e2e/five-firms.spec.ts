import type { Page } from "@playwright/test";
import { makeUser, newAddress } from "../support/users";
import {
  expect,
  expectAccessible,
  followSignInLink,
  openMatterPage,
  PHONE,
  test,
} from "./fixtures";

const WORTH = { Alder: 40, Birch: 25, Cedar: 20, Dogwood: 10, Elm: 5 };

async function rate(page: Page, rater: string) {
  const peers = Object.entries(WORTH).filter(([name]) => name !== rater);
  for (const [index, [name, worth]] of peers.entries()) {
    await page.getByRole("checkbox", { name: new RegExp(`^${name}`) }).check();
    await page.getByLabel(`Score for ${name}`).fill(String(worth + ((index + rater.length) % 3)));
  }
}

async function submit(page: Page) {
  await page.getByLabel(/I certify/).check();
  await page.getByRole("button", { name: "Submit the ballot" }).click();
  await expect(page.getByText("This ballot is submitted")).toBeVisible();
}

test("five firms go through every stage by real mail, and one never answers", async ({
  visit,
  meruit,
}) => {
  const { mailbox } = meruit;
  const addresses = Object.fromEntries(
    Object.keys(WORTH).map((name) => [name, newAddress(name.toLowerCase())]),
  );
  const masterAddress = await makeUser({ isMaster: true });
  const master = await visit();

  await test.step("the master signs in and drafts the protocol", async () => {
    await master.goto("/matters/new");
    await master.getByLabel("E-mail address").fill(masterAddress);
    await master.getByRole("button", { name: "Send me a link" }).click();
    await expectAccessible(master, "sign-in");
    await followSignInLink(master, (await mailbox.take(masterAddress, "sign in")).link);
    await master.getByLabel("Caption").fill("In re Five Firms");
    await master.getByLabel("Fund").fill("50 million");
    await master.getByLabel("Firms", { exact: true }).fill(
      Object.entries(addresses)
        .map((line) => line.join(", "))
        .join("\n"),
    );
    await master.getByRole("button", { name: "Create the matter" }).click();
    await expect(master.getByText("Choose the level of disclosure.")).toBeVisible();
    await expect(master.getByRole("button", { name: "Open the rating" })).toBeDisabled();

    await openMatterPage(master, "Protocol");
    await master.getByRole("radio", { name: "Confidential" }).check();
    await master.getByLabel("Deadline for ballots").fill("2090-03-01T17:00");
    await master.getByRole("button", { name: "Save the rules" }).click();
    await expect(master.getByText("Saved.")).toBeVisible();
    await expectAccessible(master, "protocol");
    await openMatterPage(master, "Overview");
    await master.getByRole("button", { name: "Open the rating" }).click();
    await expect(master.getByText("0 of 5 ballots are in.")).toBeVisible();
  });

  const alder = await visit(undefined, PHONE);
  await test.step("a firm rates on a phone", async () => {
    const invitation = await mailbox.take(addresses.Alder, "Invitation");
    expect(invitation.text).toMatch(/March 1, 2090 at 5:00\sPM EST/);
    await followSignInLink(alder, invitation.link);
    await expect(alder.getByText("Confidential disclosure")).toBeVisible();
    await alder.getByText("Describe your own firm’s work").click();
    await alder.getByLabel("Your firm’s statement").fill("We took the <b>lead</b> depositions.");
    await alder.getByRole("button", { name: "Save the statement" }).click();
    await rate(alder, "Alder");
    await expect(alder.getByText("Draft saved.")).toBeVisible();
    await alder.reload();
    await expect(alder.getByLabel("Score for Birch")).toHaveValue("27");
    await submit(alder);
    await expectAccessible(alder, "ballot-phone");
    const receipt = await alder.locator("code").first().innerText();
    expect((await mailbox.take(addresses.Alder, "receipt")).text).toContain(receipt);
  });

  await test.step("three more rate", async () => {
    for (const name of ["Birch", "Cedar", "Dogwood"]) {
      const page = await visit();
      await followSignInLink(page, (await mailbox.take(addresses[name], "Invitation")).link);
      await page.getByText("Its statement").click();
      await expect(page.getByText("We took the <b>lead</b> depositions.")).toBeVisible();
      await rate(page, name);
      if (name === "Birch") await expectAccessible(page, "ballot");
      await submit(page);
    }
  });

  await test.step("the master reminds the last, and sees no score", async () => {
    await master.reload();
    await expect(master.getByText("4 of 5 ballots are in.")).toBeVisible();
    await expect(master.getByRole("row", { name: /^Elm/ })).toContainText(
      "accepted by the mail server",
    );
    await master.getByRole("button", { name: "Remind all" }).click();
    await expect(master.getByText("Sending 1 reminder.")).toBeVisible();
    await mailbox.take(addresses.Elm, "Reminder");
    await expectAccessible(master, "people");
    await openMatterPage(master, "Ratings");
    await expect(master.getByRole("row", { name: /^Alder/ }).getByRole("cell")).toHaveText(
      Array(5).fill("sealed"),
    );
  });

  await test.step("the master closes and proposes", async () => {
    await openMatterPage(master, "Overview");
    await master.getByLabel("Reason for closing").fill("Elm has said that it will not answer.");
    await master.getByRole("button", { name: "Close the rating" }).click();
    await expect(master.getByRole("table", { name: "Awards" })).toContainText("$50,000,000.00");
    expect((await mailbox.take(addresses.Birch, "amended")).text).toContain("will not answer");

    await openMatterPage(master, "Overview");
    await expect(master.getByText("4 firms have fewer than four raters")).toBeVisible();
    await expectAccessible(master, "overview-closed");
    await master.getByRole("link", { name: "Go to awards" }).click();
    await master
      .getByLabel("Why the ticked awards may stand")
      .fill("Every firm that answered rated them.");
    await master.getByRole("button", { name: "Record the reason" }).click();
    await expect(master.getByRole("table", { name: "Thinly rated firms" })).toBeVisible();
    await expect(async () => {
      await master.goto(master.url().replace(/(awards|proposal).*/, "proposal/next"));
      await master.getByRole("button", { name: /^Propose/ }).click({ timeout: 3000 });
    }).toPass();
  });

  await test.step("the firm that never answered is paid, and sees only counts", async () => {
    await mailbox.take(addresses.Elm, "proposed");
    const elm = await visit(addresses.Elm);
    await elm.goto(new URL(alder.url()).pathname.replace("ballot", "my-award"));
    await expect(elm.getByText(/^\$[23],\d{3},\d{3}\.\d\d$/)).toBeVisible();
    await expect(elm.getByRole("table", { name: "Ratings received, in bands" })).toBeVisible();
    await alder.goto(elm.url());
    await expect(alder.getByText("even counts could point to a rater")).toBeVisible();
    await expectAccessible(alder, "my-award-phone");
  });

  await test.step("the master makes it final", async () => {
    await master.goto(master.url().replace(/proposal.*/, "proposal"));
    await master.getByText("Make the allocation final").click();
    await master.getByRole("textbox", { name: /order|consent/i }).fill("All firms consent.");
    await master.getByRole("checkbox").check();
    await master.getByRole("button", { name: /final/ }).click();
    await mailbox.take(addresses.Alder, "final");
    await openMatterPage(master, "Audit log");
    await expect(master.getByText(/The chain of \d+ entries is whole/)).toBeVisible();
    await expectAccessible(master, "audit");
  });
});
