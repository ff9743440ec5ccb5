import { afterEach, expect, test, vi } from "vitest";
import { resetByAdmin } from "@/lib/server/admin/change-user";
import { auditChain } from "@/lib/server/audit/read-audit-log";
import { database } from "@/lib/server/database/client";
import { authenticator, stepOfCode, toBase32 } from "@/lib/server/second-factor/codes";
import { enroll } from "@/lib/server/second-factor/enroll";
import { passSecondFactor } from "@/lib/server/second-factor/pass-second-factor";
import { secondFactorState } from "@/lib/server/second-factor/second-factor-state";
import { hashToken } from "@/lib/server/sign-in/hash-token";
import { useDatabase } from "../../support/database";
import { buildMatter } from "../../support/matters";
import { launch } from "../../support/meruit-process";
import { grantFor, makeUser, sessionCookie } from "../../support/users";

useDatabase();
afterEach(() => vi.useRealTimers());

const nextCode = (secret) => authenticator(secret).generate({ timestamp: Date.now() + 30_000 });

async function signIn(email) {
  const sessionKey = hashToken((await sessionCookie(email)).value);
  return { ...(await grantFor("signing-in", email)), sessionKey };
}

async function setUp(session) {
  const secret = (await secondFactorState(session)).offeredSecret;
  const firstCode = authenticator(secret).generate();
  return { secret, firstCode, recoveryCodes: await enroll(session, firstCode) };
}

test("codes are those of RFC 6238, within a step of the clock", () => {
  // Appendix B: at 1111111109 s, which is step 0x23523EC, the SHA-1 code ends in 081804.
  const secret = toBase32(Buffer.from("12345678901234567890"));
  const stepAt = (seconds) => (vi.setSystemTime(seconds * 1000), stepOfCode(secret, "081 804"));
  expect([-60, -30, 0, 30, 60].map((drift) => stepAt(1111111109 + drift))).toEqual([
    undefined,
    0x23523ec,
    0x23523ec,
    0x23523ec,
    undefined,
  ]);
});

test("no code works twice, even for two sessions at once", async () => {
  const email = await makeUser();
  const { secret, firstCode, recoveryCodes } = await setUp(await signIn(email));
  await expect(passSecondFactor(await signIn(email), firstCode)).rejects.toThrow("has been used");

  for (const code of [nextCode(secret), recoveryCodes[0].toLowerCase()]) {
    const sessions = [await signIn(email), await signIn(email)];
    await Promise.allSettled(sessions.map((session) => passSecondFactor(session, code)));
    const states = await Promise.all(sessions.map(secondFactorState));
    expect(states.filter(({ passed }) => passed)).toHaveLength(1);
  }
  const stored = JSON.stringify(await database().recoveryCode.findMany());
  expect(stored).not.toContain(recoveryCodes[1].replaceAll("-", ""));
});

test("after five wrong codes, from any sessions, even the right one waits", async () => {
  const email = await makeUser();
  const { secret } = await setUp(await signIn(email));
  for (const code of ["12345", "１２３４５６", "abcdef", "AAAA-AAAA-AAAA-AAAA", "-"]) {
    await expect(passSecondFactor(await signIn(email), code)).rejects.toThrow("wrong or");
  }
  await expect(passSecondFactor(await signIn(email), nextCode(secret))).rejects.toThrow("Too many");
});

test("an e-mail link alone neither shows a secret nor replaces the app", async () => {
  const email = await makeUser();
  const seenEarlier = (await secondFactorState(await signIn(email))).offeredSecret;
  const { secret, recoveryCodes } = await setUp(await signIn(email));
  expect(secret).not.toBe(seenEarlier);

  const session = await signIn(email);
  expect((await secondFactorState(session)).offeredSecret).toBeNull();
  await expect(enroll(session, nextCode(secret))).rejects.toThrow("already set up");

  await passSecondFactor(session, recoveryCodes[0]);
  expect((await setUp(session)).secret).not.toBe(secret);
  await expect(passSecondFactor(await signIn(email), recoveryCodes[1])).rejects.toThrow("wrong or");
});

test("another admin or the operator can reset it, which signs the user out and is logged", async () => {
  const { id, master } = await buildMatter();
  const admin = await grantFor("admin", await makeUser({ isAdmin: true }));
  await expect(resetByAdmin(admin, admin.user.id)).rejects.toThrow("Another admin");

  const resets = {
    [admin.user.email]: (userId) => resetByAdmin(admin, userId),
    "the server's operator": () =>
      launch(["reset-second-factor", master], { DATABASE_URL: process.env.DATABASE_URL }).ended,
  };
  for (const [actor, reset] of Object.entries(resets)) {
    const session = await signIn(master);
    await setUp(session);
    await reset(session.user.id);
    expect(await database().session.count({ where: { userId: session.user.id } })).toBe(0);
    expect(await secondFactorState(await signIn(master))).toMatchObject({
      enrolledAt: null,
      recoveryCodesLeft: 0,
    });
    expect((await auditChain(database(), id)).at(-1)).toMatchObject({
      actor,
      action: "second-factor.reset",
    });
  }
});
