import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import { queueMail } from "../mail/queue-mail";

export function sendTestMail({ user }: UserGrant<"admin">): Promise<void> {
  return database().$transaction((db) =>
    queueMail(db, [user.email], {
      kind: "test",
      subject: "A test from Meruit",
      body: "Mail from this installation reaches you. The link below should open it.",
      path: "/admin",
    }),
  );
}

/** The wait between tries grows to hours, which is too long once the mail server has been mended. */
export async function retryMailNow(_grant: UserGrant<"admin">): Promise<void> {
  await database().$executeRaw`
    SELECT graphile_worker.reschedule_jobs(array_agg(id), run_at => now())
    FROM graphile_worker.jobs WHERE task_identifier = 'send-mail'`;
}
