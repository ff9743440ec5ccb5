import { isLoopback } from "../settings";

/** Mail carries sign-in links, so beyond this machine it travels encrypted unless the address says otherwise. */
export function withTls(smtpUrl: string): string {
  const address = new URL(smtpUrl);
  const isSettled = ["requireTLS", "ignoreTLS"].some((option) => address.searchParams.has(option));
  if (isSettled || isLoopback(address.hostname)) return smtpUrl;
  address.searchParams.set("requireTLS", "true");
  return address.href;
}
