import { DateTime } from "luxon";

/** Federal Rule of Civil Procedure 53(f)(2). */
export const OBJECTION_DAYS = 21;

const SATURDAY = 6;

/**
 * Counts as Rule 6(a) does: from the next day to midnight on the last, and past a weekend. Legal
 * holidays differ by court, so the special master allows for those.
 */
export function objectionDeadline(proposedAt: Date, days: number, timeZone: string): Date {
  let last = DateTime.fromJSDate(proposedAt, { zone: timeZone }).plus({ days });
  while (last.weekday >= SATURDAY) last = last.plus({ days: 1 });
  return last.endOf("day").toJSDate();
}
