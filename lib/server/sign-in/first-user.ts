import { database } from "../database/client";
import type { User } from "../database/generated/client";
import { adminEmail, isLocalhost } from "../settings";
import { issueOperatorLink } from "./issue-operator-link";

/** No mail can reach it, so the console is its only way in. */
const STAND_IN_ADDRESS = "admin@meruit.invalid";

/** The earliest user. In an empty installation, makes an admin who may act as a special master. */
export async function firstUser(): Promise<User> {
  const earliest = { orderBy: { createdAt: "asc" } } as const;
  if (!(await database().user.findFirst(earliest))) {
    const email = adminEmail()?.toLowerCase() ?? STAND_IN_ADDRESS;
    const data = { email, isAdmin: true, isMaster: true };
    await database().user.createMany({ data, skipDuplicates: true });
  }
  return database().user.findFirstOrThrow(earliest);
}

/** A link to print at start-up, until the first user can ask for their own by e-mail. */
export async function firstUserLink(): Promise<{ email: string; link: string } | null> {
  const { email, emailVerified, disabledAt } = await firstUser();
  const canAsk = email !== STAND_IN_ADDRESS || !isLocalhost();
  if (disabledAt || (emailVerified && canAsk)) return null;
  return { email, link: await issueOperatorLink(email) };
}
