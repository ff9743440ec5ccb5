import { readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { launch, launchServer } from "../support/meruit-process";
import { expect, expectAccessible, followSignInLink, scratchFolder, test } from "./fixtures";

// Cheng's Table 2.4, with names for the firms and a neutral's ballot.
const RATINGS = `Rater,Alder,Birch,"Cedar, Oak & Co.",Dögwood,Elm,=Fir
Alder,,60,30,,10,
Birch,50,,20,30,,
"Cedar, Oak & Co.",,,,50,25,25
Dögwood,,45,30,,15,10
Elm,50,50,,,,
=Fir,60,,,35,5,
Court expert,30,30,15,15,5,5
`;

test("from an empty data folder to awards that outlast a restart", async ({ page }) => {
  const folder = scratchFolder();
  const options = ["--data-dir", path.join(folder, "data")];
  const file = path.join(folder, "ratings.csv");
  writeFileSync(file, RATINGS);
  let server = await launchServer(options);
  try {
    await server.printed("/sign-in/confirm");
    await followSignInLink(page, server.output().match(/http\S+sign-in\/confirm\S+/)![0]);
    await page.getByRole("link", { name: "New matter" }).click();
    await page.getByLabel("Caption").fill("In re Orchard Antitrust Litigation");
    await page.getByLabel("Fund").fill("a lot");
    await page.getByRole("button", { name: "Create the matter" }).click();
    await expect(page.getByRole("main").getByRole("alert")).toContainText("a lot");
    await expectAccessible(page, "new-matter");
    await page.getByLabel("Fund").fill("$112,500,000.01");
    await page.getByRole("button", { name: "Create the matter" }).click();

    await expect(page.getByRole("heading", { name: "Overview" })).toBeVisible();
    await expectAccessible(page, "overview-draft");
    await page.getByRole("link", { name: "Enter the ratings" }).click();
    await expect(page.getByLabel("Upload a spreadsheet")).toBeEnabled();
    await page.getByLabel("Upload a spreadsheet").setInputFiles(file);
    await expect(page.getByText(/Court expert/)).toBeVisible();
    await expectAccessible(page, "import-question");
    await page.getByRole("button", { name: /neutral/i }).click();
    await expect(page.getByText("Adds these neutral raters: Court expert")).toBeVisible();
    await expectAccessible(page, "import-preview");
    await page.getByRole("button", { name: "Accept these ratings" }).click();

    await expect(page.getByRole("radio", { name: "Confidential" })).not.toBeChecked();
    await expect(page.getByRole("radio", { name: "Open" })).not.toBeChecked();
    await page.getByLabel("Method").selectOption("pairwise");
    await expect(page.getByText("One firm can game it alone")).toBeVisible();
    await expectAccessible(page, "grid");
    await page.getByLabel("Method").selectOption("robust");
    await page.getByRole("radio", { name: "Open" }).check();
    await page.getByRole("button", { name: "Compute the awards" }).click();

    const awards = page.getByRole("table", { name: "Awards" });
    await expect(awards.getByRole("row", { name: /^Total/ })).toContainText("$112,500,000.01");
    await expect(page.getByRole("link", { name: "How ratings counted" })).toBeVisible();
    await page.getByText("Technical details").click();
    await expectAccessible(page, "awards");

    const seed = await page.locator("dt:text-is('Seed') + dd").innerText();
    const command = [
      "allocate",
      file,
      "--outside-raters",
      "--fund",
      "112500000.01",
      "--seed",
      seed,
      "--json",
    ];
    const { firms } = JSON.parse((await launch(command).ended).output.match(/^\{.*$/m)![0]);
    const saving = page.waitForEvent("download");
    await page.getByRole("link", { name: "Download CSV" }).click();
    const csv = readFileSync(await (await saving).path(), "utf8");
    expect(csv).toContain(`"'=Fir"`);
    for (const { name, awardCents } of firms) {
      const dollars = (awardCents / 100).toLocaleString("en-US", {
        style: "currency",
        currency: "USD",
      });
      await expect(awards.getByRole("row", { name })).toContainText(dollars);
      expect(csv).toContain(`,${(awardCents / 100).toFixed(2)},`);
    }

    const before = await awards.innerText();
    await server.stop();
    server = await launchServer(options, {}, server.port);
    await page.reload();
    expect(await awards.innerText()).toBe(before);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  }
});
