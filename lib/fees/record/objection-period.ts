import { isAHoliday } from "@18f/us-federal-holidays";
import { DateTime } from "luxon";

/** Federal Rule of Civil Procedure 53(f)(2). */
export const OBJECTION_DAYS = 21;

const SATURDAY = 6;

/**
 * Counts as Rule 6(a) does: from the next day to midnight on the last, and past a weekend or a
 * federal holiday, on the day when that is observed.
 */
export function objectionDeadline(proposedAt: Date, days: number, timeZone: string): Date {
  let last = DateTime.fromJSDate(proposedAt, { zone: timeZone }).plus({ days });
  while (isDayOff(last)) last = last.plus({ days: 1 });
  return last.endOf("day").toJSDate();
}

function isDayOff({ year, month, day, weekday }: DateTime): boolean {
  // The library reads a date in the machine's own zone.
  return weekday >= SATURDAY || isAHoliday(new Date(year, month - 1, day, 12));
}
