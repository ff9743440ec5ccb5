import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, type BrowserContextOptions, expect, type Page } from "@playwright/test";
import { reachDatabase } from "@/lib/server/cluster/reach-database";
import { closeDatabase } from "@/lib/server/database/client";
import { joinInstallation } from "@/lib/server/database/installation";
import { openMailbox } from "../support/mailbox";
import { launchServer } from "../support/meruit-process";
import { sessionCookie } from "../support/users";

export { expect };

export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true };

interface Meruit {
  url: string;
  dataDir: string;
  mailbox: Awaited<ReturnType<typeof openMailbox>>;
}

interface Browsing {
  /** A browser of its own, signed in if an address is given. A script error or a blocked resource fails the test. */
  visit(email?: string, options?: BrowserContextOptions): Promise<Page>;
}

export function scratchFolder() {
  return mkdtempSync(path.join(tmpdir(), "meruit-e2e-"));
}

export const test = base.extend<Browsing, { meruit: Meruit }>({
  // The built server, shared by all tests. This process joins its database, to set matters up.
  // MERUIT_TEST_DATA_DIR names the data folder of a running `npm run dev` to use in its place.
  meruit: [
    async ({ browserName: _ }, provide) => {
      const running = process.env.MERUIT_TEST_DATA_DIR;
      const dataDir = running ?? scratchFolder();
      const mailbox = await openMailbox();
      const server = running
        ? null
        : await launchServer(["--data-dir", dataDir], { SMTP_URL: mailbox.url });
      await joinInstallation((await reachDatabase({ dataDir, need: "existing" })).url);
      await provide({ url: process.env.MERUIT_URL!, dataDir, mailbox });
      await closeDatabase();
      await server?.stop();
      await mailbox.close();
      if (!running) rmSync(dataDir, { recursive: true, force: true });
    },
    { scope: "worker", timeout: 60_000 },
  ],

  async visit({ browser, meruit }, provide) {
    const pages: Page[] = [];
    const faults: string[] = [];
    await provide(async (email, options) => {
      const context = await browser.newContext({ baseURL: meruit.url, ...options });
      if (email) await context.addCookies([{ ...(await sessionCookie(email)), url: meruit.url }]);
      const page = await context.newPage();
      page.on("dialog", (dialog) => dialog.accept());
      page.on("pageerror", (error) => faults.push(`${page.url()}: ${error.message}`));
      page.on(
        "console",
        (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()),
      );
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
    expect(faults).toEqual([]);
  },
});

/** No axe violation and no sideways scrolling. With MERUIT_SCREENSHOTS set, it also saves a picture there. */
export async function expectAccessible(page: Page, name?: string) {
  const folder = process.env.MERUIT_SCREENSHOTS;
  if (folder && name)
    await page.screenshot({ path: path.join(folder, `${name}.png`), fullPage: true });
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  expect(
    await page.evaluate(() => document.documentElement.scrollWidth - innerWidth),
  ).toBeLessThanOrEqual(0);
}

export async function followSignInLink(page: Page, link: string) {
  await page.goto(link);
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.waitForURL((url) => url.pathname !== "/sign-in/confirm");
}

export async function openMatterPage(page: Page, title: string) {
  const link = page
    .getByRole("navigation", { name: "Matter" })
    .getByRole("link", { name: title, exact: true });
  await link.click();
  await expect(link).toHaveAttribute("aria-current", "page");
}
