import { randomBytes } from "node:crypto";
import { database } from "../database/client";
import { authSecret, publicUrl } from "../settings";
import { hashToken } from "./hash-token";

export const SIGN_IN_MINUTES = 30;
export const INVITATION_MINUTES = 7 * 24 * 60;

/** A link that works once. It opens a page with a button, because mail scanners follow links. */
export async function createSignInLink(
  email: string,
  { path = "/matters", minutes = SIGN_IN_MINUTES }: { path?: string; minutes?: number } = {},
): Promise<string> {
  const token = randomBytes(32).toString("base64url");
  await database().verificationToken.create({
    data: {
      identifier: email,
      // The form in which next-auth looks it up.
      token: hashToken(token + authSecret()),
      expires: new Date(Date.now() + minutes * 60_000),
    },
  });
  const query = new URLSearchParams({ email, token, next: path });
  return new URL(`/sign-in/confirm?${query}`, publicUrl()).href;
}
