import type { IncomingMessage } from "node:http";
import { isLoopback, publicUrl, trustedProxies } from "@/lib/server/settings";

export function httpOrigin(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}`;
}

/**
 * Anyone can send forwarding headers, so they are replaced by what is known: the address that the
 * outermost trusted proxy saw, and the public address of the server.
 */
export function settleForwardingHeaders({ headers, socket }: IncomingMessage): void {
  const claimed = String(headers["x-forwarded-for"] ?? "").split(",");
  const hops = [...claimed.map((hop) => hop.trim()).filter(Boolean), socket.remoteAddress];
  const { protocol, host } = new URL(publicUrl());
  headers["x-forwarded-for"] = hops.at(-1 - trustedProxies()) ?? hops[0];
  headers["x-forwarded-proto"] = protocol.slice(0, -1);
  // An action is accepted from the public address, or from the very address that it is sent to.
  const isSameOrigin = headers.host && URL.parse(headers.origin ?? "")?.host === headers.host;
  headers["x-forwarded-host"] = isSameOrigin ? headers.host : host;
}

/** A browser keeps separate cookies for 127.0.0.1 and localhost, so it is sent to the one in use. */
export function canonicalAddress({ headers, method, url }: IncomingMessage): string | undefined {
  if (method !== "GET" || headers["sec-fetch-mode"] !== "navigate") return undefined;
  const asked = URL.parse(`http://${headers.host}`)?.hostname ?? "";
  const { hostname, origin } = new URL(publicUrl());
  const isAlias = asked !== hostname && isLoopback(asked) && isLoopback(hostname);
  return isAlias && url?.startsWith("/") ? origin + url : undefined;
}
