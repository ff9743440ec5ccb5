import type { ReactNode } from "react";
import { shorten } from "@/lib/ui/chart-style";
import type { ColourGroup } from "./colouring";

interface LegendProps {
  groups: ColourGroup[];
  /** The one group left in colour, if any. */
  singled?: ColourGroup;
  onSingle(group: ColourGroup | undefined): void;
}

export function Legend({ groups, singled, onSingle }: LegendProps): ReactNode {
  return (
    <ul
      aria-label="Key. Press one to show it alone."
      className="grid gap-x-4 text-sm sm:grid-cols-2 lg:grid-cols-3"
    >
      {groups.map((group) => (
        <li key={group.colour} className="min-w-0">
          <button
            type="button"
            aria-pressed={group === singled}
            className="hover:bg-wash aria-pressed:bg-accent-wash flex w-full cursor-pointer items-center gap-2 px-1 py-1 text-left"
            onClick={() => onSingle(group === singled ? undefined : group)}
          >
            <svg viewBox="0 0 2 2" aria-hidden className="size-3 shrink-0">
              <circle cx={1} cy={1} r={1} fill={group.colour} />
            </svg>
            <span className="truncate">
              {group.label} ({group.members.length.toLocaleString("en-US")})
              {group.example && (
                <span className="text-muted"> as in {shorten(group.example, 60)}</span>
              )}
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
