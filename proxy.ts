import { type NextRequest, NextResponse } from "next/server";

const PUBLIC_PATHS = /^\/($|about$|api\/health$|(help|sign-in|api\/auth)(\/|$))/;

function contentSecurityPolicy(nonce: string): string {
  // The development server evaluates code and injects styles as it reloads.
  const developing = process.env.NODE_ENV === "development";
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${developing ? " 'unsafe-eval'" : ""}`,
    `style-src 'self' ${developing ? "'unsafe-inline'" : `'nonce-${nonce}'`}`,
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join("; ");
}

/** Only a first sieve: each page, action and route checks the session itself. */
function turnAway(request: NextRequest): NextResponse | null {
  const { pathname } = request.nextUrl;
  const hasSession = request.cookies.getAll().some(({ name }) => name.endsWith("session-token"));
  if (hasSession || PUBLIC_PATHS.test(pathname)) return null;
  if (request.method !== "GET" || pathname.startsWith("/api/")) {
    return new NextResponse("You are signed out.", { status: 401 });
  }
  const signIn = `/sign-in?${new URLSearchParams({ next: pathname })}`;
  return NextResponse.redirect(new URL(signIn, process.env.MERUIT_URL ?? request.url));
}

export function proxy(request: NextRequest): NextResponse {
  const policy = contentSecurityPolicy(btoa(crypto.randomUUID()));
  const headers = new Headers(request.headers);
  // Next reads the nonce for its own scripts from the request.
  headers.set("content-security-policy", policy);
  headers.set("x-meruit-path", request.nextUrl.pathname);

  const response = turnAway(request) ?? NextResponse.next({ request: { headers } });
  response.headers.set("content-security-policy", policy);
  response.headers.set("cache-control", "private, no-store");
  response.headers.set("referrer-policy", "same-origin");
  response.headers.set("x-content-type-options", "nosniff");
  if (process.env.MERUIT_URL?.startsWith("https:")) {
    response.headers.set("strict-transport-security", "max-age=31536000");
  }
  return response;
}

export const config = { matcher: "/((?!_next/static/).*)" };
