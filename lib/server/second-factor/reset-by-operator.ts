import { InputError } from "@/lib/errors";
import { database } from "../database/client";
import { resetSecondFactor } from "./reset-second-factor";

export function resetByOperator(address: string): Promise<void> {
  const email = address.trim().toLowerCase();
  return database().$transaction(async (db) => {
    const user = await db.user.findUnique({ where: { email } });
    if (!user) throw new InputError("no-such-user", `${email} has no account here.`);
    await resetSecondFactor(db, user, "the server's operator");
  });
}
