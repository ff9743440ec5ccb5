import { InputError } from "@/lib/errors";
import { database } from "../database/client";
import { withinRate } from "../sign-in/within-rate";

const KIND = "second-factor";
const ATTEMPTS = 5;

/** Counted for the user, not the session or the client, since a guesser can have many of those. */
export async function countAttempt(userId: string): Promise<void> {
  if (await withinRate(KIND, userId, ATTEMPTS)) return;
  throw new InputError("too-many-attempts", "Too many wrong codes. Try again in 15 minutes.");
}

export async function forgiveAttempts(userId: string): Promise<void> {
  await database().rateLimit.deleteMany({ where: { key: `${KIND}:${userId}` } });
}
