import { createDemo } from "@/lib/server/demo/create-demo";
import {
  expect,
  expectAccessible,
  followSignInLink,
  openMatterPage,
  PHONE,
  test,
} from "./fixtures";

test("the demo's links give the master's, the admin's and a firm's view", async ({ visit }) => {
  const { matterUrl, links } = await createDemo();
  expect((await createDemo()).matterUrl).toBe(matterUrl);

  const master = await visit();
  await master.goto(links[0].link);
  await expectAccessible(master, "sign-in-confirm");
  await followSignInLink(master, links[0].link);
  await master.goto(matterUrl);
  await expect(master.getByText("Simulated data")).toBeVisible();
  await openMatterPage(master, "Awards");
  await expect(master.getByRole("table", { name: "Awards" }).getByRole("row")).toHaveCount(26);
  await master.getByRole("link", { name: "Admin", exact: true }).click();
  await expect(master).toHaveURL(/\/admin$/);
  for (const path of ["/admin/matters", "/account", "/matters/none"]) {
    await master.goto(path);
    await expectAccessible(master, path.slice(1).replace("/", "-"));
  }

  const firm = await visit(undefined, PHONE);
  await followSignInLink(firm, links[1].link);
  await expect(firm.getByRole("link", { name: "Admin", exact: true })).toHaveCount(0);
  await firm.getByRole("link", { name: "rating under way" }).click();
  await firm.getByRole("link", { name: "Go to your ballot" }).click();
  await expect(firm.getByRole("checkbox", { name: "Firm 01" })).toBeEnabled();
  await expectAccessible(firm, "demo-ballot");
});
