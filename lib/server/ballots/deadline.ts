import type { Matter, Participant } from "../database/generated/client";

/** Null while the master takes ballots with no deadline. */
export function deadlineFor(
  { deadline }: Matter,
  { extendedDeadline }: Pick<Participant, "extendedDeadline">,
): Date | null {
  return deadline && extendedDeadline && extendedDeadline > deadline ? extendedDeadline : deadline;
}

export function hasPassed(deadline: Date | null, now: Date = new Date()): boolean {
  return deadline !== null && deadline < now;
}
