import { database } from "@/lib/server/database/client";
import { launch } from "../support/meruit-process";
import { makeUser, newAddress } from "../support/users";
import { expect, expectAccessible, followSignInLink, PHONE, test } from "./fixtures";

test("a link survives a mail scanner, works once, and is stored only as a hash", async ({
  visit,
  meruit,
}) => {
  const email = await makeUser();
  const { output } = await launch([
    "sign-in-link",
    email.toUpperCase(),
    "--data-dir",
    meruit.dataDir,
  ]).ended;
  const link = output.match(/^http\S+$/m)![0];
  const token = new URL(link).searchParams.get("token")!;
  expect(
    await database().verificationToken.findMany({ where: { identifier: email } }),
  ).toMatchObject([{ token: expect.not.stringContaining(token) }]);
  expect((await fetch(link)).status).toBe(200);

  const page = await visit();
  await followSignInLink(page, link);
  await expect(page.getByText("You have no matters.")).toBeVisible();
  const { value } = (await page.context().cookies()).find(({ name }) =>
    name.endsWith("session-token"),
  )!;
  expect(await database().session.count({ where: { sessionToken: value } })).toBe(0);

  const latecomer = await visit();
  await followSignInLink(latecomer, link);
  await expect(latecomer.getByText("That link has expired or has been used.")).toBeVisible();

  await page.getByRole("button", { name: "Sign out" }).click();
  await expect(page.getByRole("link", { name: "Sign in" })).toBeVisible();
  expect(await database().session.count({ where: { user: { email } } })).toBe(0);
});

test("an expired link signs nobody in", async ({ visit, meruit }) => {
  const email = await makeUser();
  const { output } = await launch(["sign-in-link", email, "--data-dir", meruit.dataDir]).ended;
  await database().verificationToken.updateMany({
    where: { identifier: email },
    data: { expires: new Date(0) },
  });
  const page = await visit();
  await followSignInLink(page, output.match(/^http\S+$/m)![0]);
  await expect(page.getByText("That link has expired")).toBeVisible();
});

test("asking for a link reveals no account, and is limited", async ({ visit }) => {
  const page = await visit();
  await page.goto("/sign-in");
  for (const [email, letters] of [
    [await makeUser(), 5],
    [newAddress("uninvited"), 0],
  ] as const) {
    await page.getByLabel("E-mail address").fill(email);
    for (let attempt = 1; attempt <= 6; attempt++) {
      const answered = page.waitForResponse((response) => response.request().method() === "POST");
      await page.getByRole("button", { name: "Send me a link" }).click();
      await answered;
      await expect(
        page.getByText(attempt <= 5 ? "If that address has been invited" : "Too many attempts"),
      ).toBeVisible();
    }
    expect(await database().mail.count({ where: { to: email } })).toBe(letters);
  }
});

test("the public pages are accessible on a phone", async ({ visit }) => {
  const page = await visit(undefined, PHONE);
  for (const name of ["", "about", "help"]) {
    await page.goto(`/${name}`);
    await expectAccessible(page, `public-${name}`);
  }
});
