import type { ReactNode } from "react";
import { CHART_COLOURS } from "@/lib/ui/chart-style";
import { MARK_COLOUR, SHADES } from "./shades";

const ENTRIES = [
  ...SHADES.map(({ label, colour }) => ({ label, colour, mark: "" })),
  { label: "Counted for less than half", colour: "white", mark: "M.25.25l.5.5m0-.5l-.5.5" },
  { label: "Could not be compared", colour: "white", mark: "M.3.5h.4" },
  { label: "Not rated", colour: "white", mark: "" },
];

export function Legend(): ReactNode {
  return (
    <ul aria-label="Key" className="text-muted flex flex-wrap gap-x-4 gap-y-1 text-sm">
      {ENTRIES.map(({ label, colour, mark }) => (
        <li key={label} className="flex items-center gap-1.5">
          <svg aria-hidden viewBox="0 0 1 1" className="size-4" strokeWidth={0.1}>
            <rect width={1} height={1} fill={colour} stroke={CHART_COLOURS.rule} />
            <path d={mark} stroke={MARK_COLOUR} />
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
