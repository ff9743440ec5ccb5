import { InputError } from "@/lib/errors";
import type { UserGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import { log } from "../log";
import { hashRecoveryCode, stepOfCode } from "./codes";
import { countAttempt, forgiveAttempts } from "./count-attempt";

/** Completes a sign-in with a code from the user's app, or a recovery code. Neither works twice. */
export async function passSecondFactor(
  { user, sessionKey }: UserGrant<"signing-in">,
  code: string,
): Promise<{ usedRecoveryCode: boolean }> {
  await countAttempt(user.id);
  const usedRecoveryCode = await database().$transaction(async (db) => {
    const fromApp = await spendAppCode(db, user.id, code);
    if (!fromApp && !(await spendRecoveryCode(db, user.id, code))) {
      log.warn({ userId: user.id }, "A second factor was refused");
      throw new InputError(
        "wrong-code",
        "That code is wrong or has been used. Wait for your app's next code, and try again.",
      );
    }
    await markPassed(db, sessionKey);
    return !fromApp;
  });
  await forgiveAttempts(user.id);
  return { usedRecoveryCode };
}

export async function markPassed(db: Database, sessionToken: string): Promise<void> {
  await db.session.update({ where: { sessionToken }, data: { secondFactorAt: new Date() } });
}

async function spendAppCode(db: Database, id: string, code: string): Promise<boolean> {
  const { totpSecret } = await db.user.findUniqueOrThrow({ where: { id } });
  const step = totpSecret ? stepOfCode(totpSecret, code) : undefined;
  if (step === undefined) return false;
  const { count } = await db.user.updateMany({
    where: { id, totpSecret, totpLastStep: { lt: step } },
    data: { totpLastStep: step },
  });
  return count === 1;
}

async function spendRecoveryCode(db: Database, userId: string, code: string): Promise<boolean> {
  const where = { userId, hash: hashRecoveryCode(code) };
  return (await db.recoveryCode.deleteMany({ where })).count === 1;
}
