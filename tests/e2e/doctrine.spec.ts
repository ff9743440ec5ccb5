import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { makeUser } from "../support/users";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const press = (page: Page, name: string) => page.getByRole("button", { name }).first().click();

async function runExample(page: Page, analysis: string) {
  await page.goto(`/analyses/${analysis}`);
  await press(page, "Load a simulated example");
  await expect(page.getByText("The first rows, read as").first()).toBeVisible();
  await expectAccessible(page, `${analysis}-form`);
  await press(page, "Run the analysis");
  await expect(page.getByRole("heading", { name: "Assumptions" })).toBeVisible();
}

test("the map zooms, finds a case, and places a pasted opinion", async ({ visit }) => {
  const email = await makeUser();
  const page = await visit(email);
  await runExample(page, "doctrine-space");
  const map = page.getByRole("application");
  const picture = () => map.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await expect(page.getByRole("button", { name: /^Libel \(/ })).toBeVisible();

  const whole = await picture();
  await map.press("+");
  await expect.poll(picture).not.toBe(whole);
  await press(page, "Whole map");

  await page.getByLabel("Find a case").fill("910 U.S. case 17 1990");
  await page.getByLabel("Find a case").press("Enter");
  const heading = page.getByRole("heading", { name: "Simulated case 17 of 1990" });
  await expect(heading).toBeFocused();
  const nearest = page.getByRole("list", { name: "Nearest cases" }).getByRole("button");
  await expect(nearest).toHaveCount(5);
  await expectAccessible(page, "doctrine-space-result");

  // Zooming in centres the picked case, so a click there finds it again.
  for (let step = 0; step < 6; step++) await press(page, "Zoom in");
  await map.click({ position: { x: 1, y: 1 } });
  await expect(heading).toBeHidden();
  await map.click();
  await expect(heading).toBeVisible();

  const result = await (await page.request.get(`${page.url()}/result.json`)).json();
  const cites = result.cases.filter((one) => one.issue === "Establishment").slice(0, 8);
  await page.getByLabel("Paste an opinion").fill("See 42 U.S.C. § 1983.");
  await press(page, "Place it on the map");
  await expect(page.getByText("The text has no citation to the U.S. Reports.")).toBeVisible();
  await page.getByLabel("Paste an opinion").fill(cites.map((one) => one.usCite).join("; "));
  await press(page, "Place it on the map");
  await expect(page.getByText("Its neighbours suggest the issue Establishment.")).toBeVisible();

  await page.getByLabel("Colour by").selectOption("Year");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download chart"),
  ]);
  const svg = readFileSync(await download.path(), "utf8");
  expect(svg).toContain("1980–");
  expect(svg.match(/<circle/g)!.length).toBeGreaterThan(result.cases.length);

  const phone = await visit(email, PHONE);
  await phone.goto(page.url());
  await expect(phone.getByRole("application")).toBeVisible();
  await expectAccessible(phone, "doctrine-space-phone");
});

test("forecasts come with their back-test and calibration", async ({ visit }) => {
  const email = await makeUser();
  const page = await visit(email);
  await runExample(page, "vote-forecast");
  await expect(page.getByText(/of 20 pending cases\. Tried on the last 7 terms/)).toBeVisible();
  await expect(
    page
      .getByRole("img", { name: /^Forecast chances/ })
      .locator("circle")
      .first(),
  ).toBeVisible();
  await expectAccessible(page, "vote-forecast-result");

  const phone = await visit(email, PHONE);
  await phone.goto(page.url());
  await expect(phone.getByRole("img", { name: /^Each justice/ }).locator("svg")).toBeVisible();
  await expectAccessible(phone, "vote-forecast-phone");
});
