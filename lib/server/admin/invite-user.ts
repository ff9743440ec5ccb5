import { InputError } from "@/lib/errors";
import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import { log } from "../log";
import { queueMail } from "../mail/queue-mail";
import { INVITATION_MINUTES } from "../sign-in/create-sign-in-link";
import type { Roles } from "./change-user";

export async function inviteUser(
  grant: UserGrant<"admin">,
  invited: Roles & { email: string },
): Promise<void> {
  const { email, isAdmin, isMaster } = invited;
  if (!isAdmin && !isMaster) {
    throw new InputError(
      "no-role",
      "Choose a role. Firms and judges are invited from their matter.",
    );
  }
  await database().$transaction(async (db) => {
    const { count } = await db.user.createMany({ data: invited, skipDuplicates: true });
    if (count === 0) {
      throw new InputError("user-exists", `${email} has an account. Set its roles in the list.`);
    }
    const roles = [isMaster && "a special master", isAdmin && "an admin"].filter(Boolean);
    await queueMail(db, [email], {
      kind: "invitation",
      subject: "You are invited to Meruit",
      body: `${grant.user.email} has invited you to Meruit as ${roles.join(" and ")}. This link signs you in once, within a week.`,
      path: isMaster ? "/matters" : "/admin",
      signInMinutes: INVITATION_MINUTES,
    });
  });
  log.info({ by: grant.user.id, ...invited }, "A user was invited");
}
