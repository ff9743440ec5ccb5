import { InputError } from "@/lib/errors";
import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import { log } from "../log";
import { queueMail } from "../mail/queue-mail";
import { hashRecoveryCode, newRecoveryCodes, stepOfCode } from "./codes";
import { markPassed } from "./pass-second-factor";
import { secondFactorState } from "./second-factor-state";

/** Sets up or replaces the user's app, on proof that it works. Gives the recovery codes, this once. */
export async function enroll(grant: UserGrant<"signing-in">, code: string): Promise<string[]> {
  const { id, email } = grant.user;
  const { offeredSecret, enrolledAt } = await secondFactorState(grant);
  if (!offeredSecret) throw alreadyEnrolled();
  const step = stepOfCode(offeredSecret, code);
  if (step === undefined) {
    throw new InputError(
      "wrong-code",
      "That is not the code for this picture. Check that your phone's clock is right, and try its next code.",
    );
  }

  const recoveryCodes = newRecoveryCodes();
  await database().$transaction(async (db) => {
    const { count } = await db.user.updateMany({
      where: { id, totpConfirmedAt: enrolledAt },
      data: { totpSecret: offeredSecret, totpConfirmedAt: new Date(), totpLastStep: step },
    });
    if (count === 0) throw alreadyEnrolled();
    await db.recoveryCode.deleteMany({ where: { userId: id } });
    await db.recoveryCode.createMany({
      data: recoveryCodes.map((recovery) => ({ userId: id, hash: hashRecoveryCode(recovery) })),
    });
    await db.session.deleteMany({ where: { userId: id, sessionToken: { not: grant.sessionKey } } });
    await markPassed(db, grant.sessionKey);
    await queueMail(db, [email], {
      kind: "second-factor",
      subject: "An authenticator app was set up for your Meruit account",
      body: "If you did not do this yourself, tell the administrator at once.",
      path: "/sign-in",
    });
  });
  log.info({ userId: id }, "A second factor was set up");
  return recoveryCodes;
}

function alreadyEnrolled(): InputError {
  return new InputError(
    "already-enrolled",
    "An app is already set up. To replace it, sign out, then sign in again with a code.",
  );
}
