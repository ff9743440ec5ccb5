import type { ReactNode } from "react";
import { CHART_COLOURS } from "./chart-style";
import type { Column } from "./table";

interface BarProps {
  value: number;
  /** What the whole width stands for. */
  most: number;
  interval?: [number, number];
}

/** A figure to scale, beside the figure itself. */
export function Bar({ value, most, interval }: BarProps): ReactNode {
  const at = (amount: number): string => `${most > 0 ? ((100 * amount) / most).toFixed(1) : 0}%`;
  return (
    <svg aria-hidden className="h-3 w-full">
      <rect width={at(value)} height="100%" fill={CHART_COLOURS.accentLight} />
      {interval && (
        <line
          x1={at(interval[0])}
          x2={at(interval[1])}
          y1="50%"
          y2="50%"
          stroke={CHART_COLOURS.ink}
          strokeWidth={1.5}
        />
      )}
    </svg>
  );
}

export function barColumn<Row>(cell: (row: Row) => ReactNode): Column<Row> {
  return { heading: "To scale", wide: true, className: "sm:w-1/4", cell };
}
