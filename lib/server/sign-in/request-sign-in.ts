import { setTimeout } from "node:timers/promises";
import { InputError } from "@/lib/errors";
import { database } from "../database/client";
import { queueMail } from "../mail/queue-mail";
import { SIGN_IN_MINUTES } from "./create-sign-in-link";
import { withinRate } from "./within-rate";

const REQUESTS_FOR_AN_ADDRESS = 5;
const REQUESTS_FROM_A_CLIENT = 300;
const ANSWER_AFTER_MILLISECONDS = 300;

/** Answers alike, and after the same time, whether or not the address has an account. */
export async function requestSignIn(email: string, path: string, client: string): Promise<void> {
  const allowed =
    (await withinRate("sign-in-client", client, REQUESTS_FROM_A_CLIENT)) &&
    (await withinRate("sign-in-address", email, REQUESTS_FOR_AN_ADDRESS));
  if (!allowed) {
    throw new InputError("too-many-attempts", "Too many attempts. Try again in 15 minutes.");
  }
  await Promise.all([sendLinkIfInvited(email, path), setTimeout(ANSWER_AFTER_MILLISECONDS)]);
}

function sendLinkIfInvited(email: string, path: string): Promise<void> {
  return database().$transaction(async (db) => {
    if (!(await db.user.count({ where: { email, disabledAt: null } }))) return;
    await queueMail(db, [email], {
      kind: "sign-in",
      subject: "Your link to sign in to Meruit",
      body: `This link signs you in once, within ${SIGN_IN_MINUTES} minutes. If you did not ask for it, ignore this message.`,
      path,
      signInMinutes: SIGN_IN_MINUTES,
    });
  });
}
