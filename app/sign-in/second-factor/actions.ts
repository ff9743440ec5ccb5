"use server";

import { refresh } from "next/cache";
import { redirect } from "next/navigation";
import { z } from "zod";
import { guardedAction } from "@/lib/server/access/guards";
import { requiredText } from "@/lib/server/fields";
import { enroll } from "@/lib/server/second-factor/enroll";
import { passSecondFactor } from "@/lib/server/second-factor/pass-second-factor";

const codeSchema = z.object({ code: requiredText("A code", 40) });

export const enrollAction = guardedAction("signing-in", codeSchema, (grant, { code }) =>
  enroll(grant, code),
);

export const passAction = guardedAction("signing-in", codeSchema, async (grant, { code }) => {
  const { usedRecoveryCode } = await passSecondFactor(grant, code);
  // Someone who needed a recovery code stays here, where they can set up a new phone.
  if (usedRecoveryCode) return;
  refresh();
  redirect("/matters");
});
