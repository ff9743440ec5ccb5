import type { NextRequest } from "next/server";
import { guardedRoute } from "@/lib/server/access/guards";
import { handlers } from "@/lib/server/sign-in/auth";
import { withinRate } from "@/lib/server/sign-in/within-rate";

const LINKS_FROM_A_CLIENT = 600;

// This is the only one of next-auth's routes that is served.
export const GET = guardedRoute("public", async (_, request: NextRequest) => {
  const client = request.headers.get("x-forwarded-for") ?? "";
  if (await withinRate("sign-in-link", client, LINKS_FROM_A_CLIENT)) return handlers.GET(request);
  return new Response("Too many attempts. Try again in 15 minutes.", { status: 429 });
});
