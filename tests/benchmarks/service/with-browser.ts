import { chromium, type Page } from "@playwright/test";
import { findChromium } from "@/scripts/find-chromium";
import { sessionCookie } from "../../support/users";
import { type Server, withServer } from "./with-server";

const PATIENCE_MS = 3_600_000;

/** The built server, and a way to open it in Chromium as any user. */
export async function withBrowser(
  measure: (open: (email: string) => Promise<Page>, server: Server) => Promise<void>,
) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  await withServer((server) =>
    measure(async (email) => {
      const page = await browser.newPage({ baseURL: server.url });
      await page.context().addCookies([{ ...(await sessionCookie(email)), url: server.url }]);
      page.setDefaultTimeout(PATIENCE_MS);
      page.on("dialog", (dialog) => dialog.accept());
      return page;
    }, server),
  ).finally(() => browser.close());
}
