import { database } from "../database/client";

export async function forgetExpired(): Promise<void> {
  const where = { expires: { lt: new Date() } };
  await database().session.deleteMany({ where });
  await database().verificationToken.deleteMany({ where });
  await database().rateLimit.deleteMany({ where: { expire: { lt: Date.now() } } });
}
