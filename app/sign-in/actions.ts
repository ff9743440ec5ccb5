"use server";

import { headers } from "next/headers";
import { z } from "zod";
import { guardedAction } from "@/lib/server/access/guards";
import { emailField } from "@/lib/server/fields";
import { signOut } from "@/lib/server/sign-in/auth";
import { localPath } from "@/lib/server/sign-in/local-path";
import { requestSignIn } from "@/lib/server/sign-in/request-sign-in";

export const requestLinkAction = guardedAction(
  "public",
  z.object({ email: emailField, next: z.string().optional() }),
  async (_, { email, next }) => {
    const client = (await headers()).get("x-forwarded-for") ?? "";
    await requestSignIn(email, localPath(next), client);
    return "If that address has been invited, a link is on its way to it.";
  },
);

export const signOutAction = guardedAction("signing-in", z.object({}), async () => {
  await signOut({ redirectTo: "/" });
});
