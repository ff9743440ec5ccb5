import { afterEach, expect, test, vi } from "vitest";
import { canonicalAddress, settleForwardingHeaders } from "@/lib/server/service/front-door";

afterEach(() => vi.unstubAllEnvs());

test.each([
  [0, "203.0.113.9", "10.0.0.1"],
  [1, "203.0.113.9, 198.51.100.7", "198.51.100.7"],
  [2, "203.0.113.9, 198.51.100.7", "203.0.113.9"],
  [1, undefined, "10.0.0.1"],
])("behind %i proxies, a request forwarded for %s is from %s", (proxies, claimed, client) => {
  vi.stubEnv("MERUIT_URL", "https://fees.example.org");
  vi.stubEnv("MERUIT_TRUSTED_PROXIES", String(proxies));
  const headers = { "x-forwarded-for": claimed, "x-forwarded-host": "other.example" };
  settleForwardingHeaders({ headers, socket: { remoteAddress: "10.0.0.1" } });
  expect(headers).toEqual({
    "x-forwarded-for": client,
    "x-forwarded-host": "fees.example.org",
    "x-forwarded-proto": "https",
  });
});

test("only a browser at another name for this machine is sent to the name in use", () => {
  vi.stubEnv("MERUIT_URL", "http://localhost:3000");
  const visit = (host, mode) =>
    canonicalAddress({ method: "GET", url: "/a?b", headers: { host, "sec-fetch-mode": mode } });
  expect(visit("127.0.0.1:3000", "navigate")).toBe("http://localhost:3000/a?b");
  expect(visit("127.0.0.1:3000", undefined)).toBeUndefined();
  expect(visit("localhost:3000", "navigate")).toBeUndefined();
});
