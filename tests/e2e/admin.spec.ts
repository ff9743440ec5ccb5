import { rmSync } from "node:fs";
import type { Page } from "@playwright/test";
import { freePort } from "@/lib/server/free-port";
import { authenticator } from "@/lib/server/second-factor/codes";
import { openMailbox } from "../support/mailbox";
import { launch, launchServer } from "../support/meruit-process";
import { expect, expectAccessible, followSignInLink, PHONE, scratchFolder, test } from "./fixtures";

const ADMIN = "clerk@example.test";
const MASTER = "master@example.test";

const heading = (page: Page) => page.getByRole("heading", { level: 1 });
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

async function setUpApp(page: Page, picture?: string) {
  await expect(heading(page)).toHaveText("Set up a second factor");
  const app = authenticator((await page.locator("main code").innerText()).replaceAll(" ", ""));
  await expectAccessible(page, picture);
  await page.getByLabel("six digits").fill(app.generate());
  await press(page, "Set up this app");
  const codes = page.getByRole("list", { name: "Recovery codes" }).getByRole("listitem");
  await expect(codes).toHaveCount(10);
  await expectAccessible(page, picture && `${picture}-codes`);
  const recoveryCodes = await codes.allInnerTexts();
  await page.getByRole("link", { name: "I have kept them" }).click();
  await page.waitForURL("**/matters");
  return { app, recoveryCodes };
}

test("off localhost, an admin needs a second factor, and manages users and mail", async ({
  visit,
}) => {
  const [port, mailbox, dataDir] = [await freePort(), await openMailbox(), scratchFolder()];
  // A browser finds this name on loopback, and Meruit takes it for a public one.
  const baseURL = `http://fees.localhost:${port}`;
  const settings = { MERUIT_URL: baseURL, SMTP_URL: mailbox.url, MERUIT_ADMIN_EMAIL: ADMIN };
  const server = await launchServer(["--data-dir", dataDir], settings, port);
  const command = async (...options: string[]) =>
    (await launch([...options, "--data-dir", dataDir]).ended).output;
  const linkIn = (output: string) => /http\S+token\S+/.exec(output)![0];

  try {
    const admin = await visit(undefined, { baseURL });
    await followSignInLink(admin, linkIn(server.output()));
    await admin.goto("/admin");
    const { app } = await setUpApp(admin, "second-factor");

    await press(admin, "Sign out");
    await admin.waitForURL(`${baseURL}/`);
    await followSignInLink(admin, linkIn(await command("sign-in-link", ADMIN)));
    await admin.goto("/admin");
    await admin.getByLabel("Code", { exact: true }).fill("no code");
    await press(admin, "Continue");
    await expect(admin.getByRole("main").getByRole("alert")).toContainText("wrong");
    await expectAccessible(admin, "second-factor-wrong");
    await admin
      .getByLabel("Code", { exact: true })
      .fill(app.generate({ timestamp: Date.now() + 30_000 }));
    await press(admin, "Continue");
    await admin.getByRole("link", { name: "Admin", exact: true }).click();
    await expect(admin.getByText("A backup is due")).toBeVisible();
    await press(admin, "Send me a test message");
    await mailbox.take(ADMIN, "A test from Meruit");

    await admin.getByRole("link", { name: "Users" }).click();
    for (const email of ["nobody@example.test", MASTER]) {
      await admin.getByLabel("E-mail address").fill(email);
      await press(admin, "Invite");
      await expect(admin.getByRole("link", { name: email })).toBeVisible();
    }
    await expectAccessible(admin, "admin-users");

    const master = await visit(undefined, { baseURL, ...PHONE });
    await followSignInLink(master, (await mailbox.take(MASTER, "invited")).link);
    const { recoveryCodes } = await setUpApp(master, "second-factor-phone");
    await master.context().clearCookies();
    await followSignInLink(master, linkIn(await command("sign-in-link", MASTER)));
    await master.getByLabel("Code", { exact: true }).fill(recoveryCodes[0]);
    await press(master, "Continue");
    await expect(master.getByText("Recovery codes left: 9")).toBeVisible();
    expect((await master.goto("/admin"))?.status()).toBe(404);

    await admin.getByRole("link", { name: MASTER }).click();
    await expect(heading(admin)).toHaveText(MASTER);
    await expectAccessible(admin, "admin-user");
    await press(admin, "Disable this account");
    await expect(admin.getByText("Disabled", { exact: true })).toBeVisible();
    await master.goto("/matters");
    await expect(heading(master)).toHaveText("Sign in");

    await command("backup", `${dataDir}/backup`);
    await admin.goto("/admin");
    await expect(admin.getByText("A backup is due")).toBeHidden();
    await expect(admin.getByRole("row", { name: /nobody@/ })).toContainText("No such mailbox");
    await expectAccessible(admin, "admin");
    await admin.setViewportSize(PHONE.viewport);
    await expectAccessible(admin, "admin-phone");
  } finally {
    await server.stop();
    await mailbox.close();
    rmSync(dataDir, { recursive: true });
  }
});
