import { expect, test } from "vitest";
import { setDisabled, setRoles } from "@/lib/server/admin/change-user";
import { listMattersForAdmin } from "@/lib/server/admin/list-matters";
import { listUsers } from "@/lib/server/admin/list-users";
import { auditChain } from "@/lib/server/audit/read-audit-log";
import { database } from "@/lib/server/database/client";
import { useDatabase } from "../../support/database";
import { buildMatter } from "../../support/matters";
import { grantFor, makeUser, sessionCookie } from "../../support/users";

useDatabase();

const newAdmin = async () => grantFor("admin", await makeUser({ isAdmin: true }));
const NO_ROLES = { isAdmin: false, isMaster: false };

test("the last admin can't be removed, even by two who remove each other at once", async () => {
  const [first, second] = [await newAdmin(), await newAdmin()];
  await expect(setRoles(first, first.user.id, NO_ROLES)).rejects.toThrow("Another admin");
  await expect(setDisabled(first, first.user.id, true)).rejects.toThrow("Another admin");
  await Promise.allSettled([
    setRoles(first, second.user.id, NO_ROLES),
    setDisabled(second, first.user.id, true),
  ]);
  expect(await database().user.count({ where: { isAdmin: true, disabledAt: null } })).toBe(1);
});

test("disabling a firm's member ends their sessions, and their matter logs it", async () => {
  const { id, firms } = await buildMatter();
  const { user } = await grantFor("user", firms[0].email);
  await sessionCookie(user.email);
  await setDisabled(await newAdmin(), user.id, true);
  expect(await database().session.count({ where: { userId: user.id } })).toBe(0);
  expect((await auditChain(database(), id)).at(-1).action).toBe("user.disabled");
});

test("an admin's list leaves out the matters of their own firm", async () => {
  const [own, other] = [await buildMatter(), await buildMatter()];
  const { email } = own.firms[0];
  await database().user.update({ where: { email }, data: { isAdmin: true } });
  const listed = (await listMattersForAdmin(await grantFor("admin", email))).map(({ id }) => id);
  expect(listed).toContain(other.id);
  expect(listed).not.toContain(own.id);
});

test("a search for users takes its text as text", async () => {
  const admin = await newAdmin();
  expect((await listUsers(admin, admin.user.email.toUpperCase())).total).toBe(1);
  expect((await listUsers(admin, "%")).total).toBe(0);
});
