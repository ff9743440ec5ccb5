import { PrismaAdapter } from "@auth/prisma-adapter";
import NextAuth, { type NextAuthConfig } from "next-auth";
import type { Adapter } from "next-auth/adapters";
import { database } from "../database/client";
import { log } from "../log";
import { authSecret, publicUrl } from "../settings";
import { hashToken } from "./hash-token";

const SESSION_SECONDS = 12 * 60 * 60;

/** The stock adapter would store the cookie's value as it is. */
function hashingAdapter(): Adapter {
  const stock = PrismaAdapter(database()) as Required<Adapter>;
  return {
    ...stock,
    async createSession(session) {
      await stock.createSession({ ...session, sessionToken: hashToken(session.sessionToken) });
      return session;
    },
    getSessionAndUser: (token) => stock.getSessionAndUser(hashToken(token)),
    async deleteSession(token) {
      await database().session.deleteMany({ where: { sessionToken: hashToken(token) } });
    },
    // A session is never extended: it ends with its cookie.
    updateSession: () => null,
  };
}

function configure(): NextAuthConfig {
  // next-auth takes its own address from nowhere else but here and the request's headers.
  process.env.AUTH_URL = publicUrl();
  return {
    adapter: hashingAdapter(),
    secret: authSecret(),
    trustHost: true,
    session: { strategy: "database", maxAge: SESSION_SECONDS },
    pages: { signIn: "/sign-in", error: "/sign-in" },
    // The worker makes and sends each link, so that no token waits in the mail queue.
    providers: [{ id: "email", type: "email", name: "E-mail", sendVerificationRequest() {} }],
    logger: { error: (error) => log.warn({ kind: error.name }, "A sign-in failed") },
    callbacks: {
      async signIn({ user }) {
        const where = { email: user.email ?? "", disabledAt: null };
        return (await database().user.count({ where })) > 0;
      },
      session: ({ session }) => session,
    },
  };
}

export const { auth, handlers, signOut } = NextAuth(configure);
