import type { ReactNode } from "react";
import { CHART_COLOURS, shorten } from "@/lib/ui/chart-style";

const LONGEST_NAME = 18;
const PIXELS_A_LETTER = 7;
const GAP = 6;

interface NamesProps {
  names: { name: string }[];
  along: "rows" | "columns";
  side: number;
  chosen: number;
  className: string;
}

/** The room that the names take beside the squares, in pixels. */
export function depthOfNames(names: { name: string }[]): number {
  const longest = Math.max(...names.map(({ name }) => name.length));
  return Math.min(longest, LONGEST_NAME) * PIXELS_A_LETTER + 2 * GAP;
}

/** The names along one edge of the map. */
export function Names({ names, along, side, chosen, className }: NamesProps): ReactNode {
  const [depth, length] = [depthOfNames(names), side * names.length];
  const isRows = along === "rows";
  return (
    <svg
      aria-hidden
      width={isRows ? depth : length}
      height={isRows ? length : depth}
      className={className}
      fontSize={13}
      fill={CHART_COLOURS.ink}
      textAnchor={isRows ? "end" : "start"}
    >
      <g
        transform={isRows ? `translate(${depth - GAP})` : `translate(0 ${depth - GAP}) rotate(-90)`}
      >
        {names.map(({ name }, index) => (
          <text
            key={name}
            y={(index + 0.5) * side}
            dy="0.35em"
            fontWeight={index === chosen ? 700 : 400}
          >
            {shorten(name, LONGEST_NAME)}
          </text>
        ))}
      </g>
    </svg>
  );
}
