import { DateTime } from "luxon";
import type { ReactNode } from "react";

export function TimeAgo({ time }: { time: Date }): ReactNode {
  return (
    <time dateTime={time.toISOString()} title={time.toUTCString()} className="whitespace-nowrap">
      {DateTime.fromJSDate(time).toRelative({ locale: "en-US" })}
    </time>
  );
}
