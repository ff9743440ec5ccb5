import { type MouseEvent, type ReactNode, type Ref, useMemo } from "react";
import { CHART_COLOURS } from "@/lib/ui/chart-style";
import { useIsLive } from "@/lib/ui/use-action";
import type { RatingMatrix, Square } from "./rating-matrix";
import { MARK_COLOUR, SHADES, squarePaths } from "./shades";

interface SquaresProps {
  matrix: RatingMatrix;
  /** A square's side in pixels. Without it the map fits its container. */
  side?: number;
  chosen: Square;
  cursorRef: Ref<SVGRectElement>;
  onChoose(square: Square): void;
}

export function Squares({ matrix, side, chosen, cursorRef, onChoose }: SquaresProps): ReactNode {
  const isLive = useIsLive();
  // Drawn in the browser alone, or a large matter's page would carry every rating twice.
  const paths = useMemo(
    () => squarePaths(isLive ? matrix : { ...matrix, raters: [] }),
    [isLive, matrix],
  );
  const [width, height] = [matrix.firms.length, matrix.raters.length];

  function choose({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): void {
    const box = currentTarget.getBoundingClientRect();
    const within = (fraction: number, count: number): number =>
      Math.max(0, Math.min(count - 1, Math.floor(fraction * count)));
    onChoose({
      row: within((clientY - box.top) / box.height, height),
      column: within((clientX - box.left) / box.width, width),
    });
  }

  return (
    <svg
      aria-hidden
      data-testid="squares"
      viewBox={`0 0 ${width} ${height}`}
      width={side ? side * width : "100%"}
      height={side && side * height}
      className="cursor-pointer overflow-visible bg-white"
      onClick={choose}
    >
      <path
        d={`M0 ${chosen.row}h${width}v1H0zM${chosen.column} 0h1v${height}h-1z`}
        fill="none"
        stroke={CHART_COLOURS.muted}
        strokeWidth={0.5}
        vectorEffect="non-scaling-stroke"
      />
      {SHADES.map(({ colour }, shade) => (
        <path key={colour} d={paths.shades[shade]} fill={colour} />
      ))}
      <path
        d={paths.discounted + paths.withoutRatio}
        stroke={MARK_COLOUR}
        strokeWidth={side ? 0.1 : 0.2}
      />
      <rect
        ref={cursorRef}
        x={chosen.column}
        y={chosen.row}
        width={1}
        height={1}
        fill="none"
        stroke={MARK_COLOUR}
        strokeWidth={2.5}
        vectorEffect="non-scaling-stroke"
      />
    </svg>
  );
}
