/** "March 4, 2027 at 5:00 PM EST". A time is never shown without its zone. */
export function formatTime(instant: Date | string, timeZone: string): string {
  return formatterFor(timeZone).format(new Date(instant));
}

const formatters = new Map<string, Intl.DateTimeFormat>();

function formatterFor(timeZone: string): Intl.DateTimeFormat {
  const formatter =
    formatters.get(timeZone) ??
    new Intl.DateTimeFormat("en-US", {
      year: "numeric",
      month: "long",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
      timeZone,
      timeZoneName: "short",
    });
  formatters.set(timeZone, formatter);
  return formatter;
}
