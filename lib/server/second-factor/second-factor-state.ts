import { createHmac } from "node:crypto";
import type { UserGrant } from "../access/grant";
import { database } from "../database/client";
import { authSecret } from "../settings";
import { toBase32 } from "./codes";

const REPLACE_WITHIN_MINUTES = 15;

export interface SecondFactorState {
  enrolledAt: Date | null;
  passed: boolean;
  recoveryCodesLeft: number;
  /** The secret for a new app. Null unless the user has none, or has only just given a code. */
  offeredSecret: string | null;
}

export async function secondFactorState({
  sessionKey,
}: UserGrant<"signing-in">): Promise<SecondFactorState> {
  const { secondFactorAt, user } = await database().session.findUniqueOrThrow({
    where: { sessionToken: sessionKey },
    include: { user: { include: { _count: { select: { recoveryCodes: true } } } } },
  });
  const justPassed = Date.now() - Number(secondFactorAt) < REPLACE_WITHIN_MINUTES * 60_000;
  return {
    enrolledAt: user.totpConfirmedAt,
    passed: secondFactorAt !== null,
    recoveryCodesLeft: user._count.recoveryCodes,
    offeredSecret:
      !user.totpConfirmedAt || justPassed ? secretFor(sessionKey, user.totpConfirmedAt) : null,
  };
}

/**
 * Derived from the session, so that it survives a reload, and someone who read the user's mail and
 * looked at this page earlier has not seen the secret that the user goes on to choose.
 */
function secretFor(sessionKey: string, enrolledAt: Date | null): string {
  const purpose = `second-factor:${sessionKey}:${Number(enrolledAt)}`;
  return toBase32(createHmac("sha256", authSecret()).update(purpose).digest().subarray(0, 20));
}
