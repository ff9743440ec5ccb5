// Takes a large matter from a spreadsheet to its documents in Chromium, and times every wait.
import { parseArgs } from "node:util";
import Papa from "papaparse";
import { simulateMatter } from "@/lib/fees/simulation/simulate-matter";
import { awaitRuns } from "../support/runs";
import { makeUser } from "../support/users";
import { markdownTable } from "./markdown-table";
import { withBrowser } from "./service/with-browser";
import { millisecondsOf } from "./service/with-server";

const { values } = parseArgs({
  options: {
    firms: { type: "string", default: "150" },
    method: { type: "string", default: "robust" },
  },
});
const { firms, ratings, trueShares } = simulateMatter({
  firms: Number(values.firms),
  scheme: "none",
  seed: 3,
});
const DOCUMENTS = [
  "Report and recommendation, PDF",
  "Report and recommendation, Word",
  "Public edition, PDF",
  "Sealed appendix, PDF",
  "Sealed appendix, Word",
  "Workbook, Excel",
  "Record, JSON",
];

function csvFile(rows: object[]) {
  return { name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(Papa.unparse(rows)) };
}

await withBrowser(async (open) => {
  const page = await open(await makeUser({ isMaster: true }));
  const row = markdownTable(`${firms.length} firms, ${ratings.length} ratings`, "Seconds");
  const button = (name: string) => page.getByRole("button", { name });
  const shows = (text: string | RegExp) => page.getByText(text).first().waitFor();
  async function time(title: string, work: () => Promise<unknown>) {
    row(title, ((await millisecondsOf(work)) / 1000).toFixed(1));
  }
  /** From the press of a button until the page shows the outcome. */
  async function timePress(name: string, outcome: string | RegExp) {
    await button(name).click({ trial: true });
    await time(name, () =>
      button(name)
        .click()
        .then(() => shows(outcome)),
    );
  }

  await page.goto("/matters/new");
  await page.getByLabel("Caption").fill("In re Large");
  await page.getByLabel("Fund").fill("900 million");
  await page.getByLabel("Firms", { exact: true }).fill(firms.join("\n"));
  await timePress("Create the matter", "What happens next");
  const matterId = page.url().split("/").at(-1)!;
  async function visit(path: string) {
    await page.goto(`/matters/${matterId}/${path}`);
    await button("Sign out").click({ trial: true });
  }
  const awaitCheck = (title: string) => time(title, () => awaitRuns(matterId));

  await visit("ratings");
  await time("Upload the ratings and see how they were read", async () => {
    await page.getByLabel("Upload a spreadsheet").setInputFiles(csvFile(ratings));
    await shows("Accept these ratings");
  });
  await timePress("Accept these ratings", "Upload a spreadsheet");
  await time("Type a score until it is saved", async () => {
    await page.getByLabel(/^Rating of/).fill("1");
    await shows("All saved");
  });
  await page.getByLabel("Method").selectOption(values.method);
  await page.getByRole("radio", { name: "Open" }).check();
  await timePress("Compute the awards", "Dividing the fund");
  await time("The awards appear", () => shows("divided by the formula"));
  await awaitCheck("The collusion check ends, after that");
  if (await button("Record the reason").isVisible()) {
    await page.getByLabel("Why the ticked awards may stand").fill("Their parts were small.");
    await timePress("Record the reason", /^Why it may stand/);
  }

  await visit("ledger");
  await page
    .getByLabel(/^Approved expenses/)
    .evaluateAll((fields: HTMLInputElement[]) =>
      fields.forEach((field) => (field.value = "1,000")),
    );
  await timePress("Save the amounts", "is left to divide");
  await visit("ledger/lodestar");
  const hours = firms.map((Firm, index) => ({
    Firm,
    Hours: Math.ceil(5e5 * trueShares[index]),
    Rate: 700,
  }));
  await page.getByLabel("Hours and rates").setInputFiles(csvFile(hours));
  await timePress("Import the hours", "median multiplier");
  await visit("ledger/awards");
  await page.getByText("Fix or adjust an award").click();
  await page.getByLabel("Firm", { exact: true }).selectOption(firms[0]);
  await page.getByLabel("What to do").selectOption("raise");
  await page.getByLabel("Amount", { exact: true }).fill("1000");
  await page.getByLabel("Written reason").fill("For the trial.");
  await timePress("Change the award", "Raised by");
  await visit("checks/bias");
  await timePress("Run the bias check", "These results rest on");

  await visit("proposal/next");
  await timePress("Propose the allocation", "Proposed allocation");
  await awaitCheck("The comparison of methods ends");
  await visit("objections");
  await page.getByText("Enter an objection that came").click();
  await page.getByLabel("Objecting firm").selectOption(firms[1]);
  await page.getByLabel("Grounds").fill("Our work is undervalued.");
  await timePress("Enter the objection", "Awaits a ruling");
  await page.getByLabel("Outcome").selectOption("Overruled");
  await page.getByLabel("Written ruling").fill("It is not.");
  await timePress("Enter the ruling", "Ruling of");
  await visit("proposal");
  await page.getByText("Make the allocation final").click();
  await page.getByLabel("The order or consent").fill("By consent.");
  await page.getByLabel("The court has ended the period").check();
  await timePress("Make it final", "Final allocation");

  for (const name of DOCUMENTS) {
    await visit("documents");
    await time(name, async () => {
      const saving = page.waitForEvent("download");
      await page.getByRole("link", { name }).click({ noWaitAfter: true });
      await (await saving).path();
    });
  }
});
