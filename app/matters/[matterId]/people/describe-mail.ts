import type { Person } from "@/lib/server/people/list-people";

const NAMED_KINDS = new Map([
  ["invitation", "Invitation"],
  ["reminder", "Reminder"],
]);

export function describeMail({ kind, status, lastError }: NonNullable<Person["mail"]>): string {
  const outcomes = {
    accepted: "accepted by the mail server",
    printed: "printed on the server’s console",
    waiting: lastError ? `waiting, and will be tried again (${lastError})` : "being sent",
    refused: `not delivered (${lastError})`,
  };
  return `${NAMED_KINDS.get(kind) ?? "Last message"}: ${outcomes[status]}`;
}
