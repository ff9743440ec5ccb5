import { auditInMattersOf } from "../admin/audit-in-matters";
import type { Database } from "../database/client";
import type { User } from "../database/generated/client";
import { log } from "../log";
import { queueMail } from "../mail/queue-mail";

/** For a lost phone and lost codes. It signs the user out everywhere, and tells them and their matters. */
export async function resetSecondFactor(db: Database, user: User, actor: string): Promise<void> {
  const { id, email } = user;
  await auditInMattersOf(db, id, {
    actor,
    action: "second-factor.reset",
    detail: `Reset the second factor of ${email}.`,
  });
  await db.user.update({
    where: { id },
    data: { totpSecret: null, totpConfirmedAt: null, totpLastStep: null },
  });
  await db.recoveryCode.deleteMany({ where: { userId: id } });
  await db.session.deleteMany({ where: { userId: id } });
  await queueMail(db, [email], {
    kind: "second-factor",
    subject: "Your second factor for Meruit was reset",
    body: `It was reset by ${actor}. Sign in now to set up your authenticator app again.`,
    path: "/sign-in/second-factor",
  });
  log.info({ userId: id, actor }, "A second factor was reset");
}
