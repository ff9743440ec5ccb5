import { CHART_COLOURS } from "@/lib/ui/chart-style";
import { isDiscounted } from "../discount";
import type { RatingMatrix } from "./rating-matrix";

/** By the award that a rating implied over the award made. Amber and blue suit most colour blindness. */
export const SHADES = [
  { upTo: 0.5, colour: "#b9770e", label: "Under half the award" },
  { upTo: 0.8, colour: "#ecc880", label: "Below it" },
  { upTo: 1.25, colour: "#d5d6d4", label: "Near it" },
  { upTo: 2, colour: "#93b6d6", label: "Above it" },
  { upTo: Infinity, colour: "#3f7cb1", label: "Over twice the award" },
];

export function shadeOf(impliedShare: number, share: number): number {
  return SHADES.findIndex(({ upTo }) => !(impliedShare > upTo * share));
}

export const MARK_COLOUR = CHART_COLOURS.ink;

export interface SquarePaths {
  /** One for each of `SHADES`. */
  shades: string[];
  discounted: string;
  withoutRatio: string;
}

/** SVG paths, one unit a square. A few long paths draw far faster than thousands of elements. */
export function squarePaths({ raters, steps }: RatingMatrix): SquarePaths {
  const paths = { shades: SHADES.map(() => ""), discounted: "", withoutRatio: "" };
  raters.forEach(({ ratings }, row) => {
    for (const [column, , shade, impliedSteps, weight] of ratings) {
      if (shade === null) {
        paths.withoutRatio += `M${column}.3 ${row}.5h.4`;
        continue;
      }

      paths.shades[shade] += `M${column}.05 ${row}.05h.9v.9h-.9z`;
      if (isDiscounted({ impliedShare: impliedSteps / steps, weight })) {
        paths.discounted += `M${column}.25 ${row}.25l.5.5m0-.5l-.5.5`;
      }
    }
  });
  return paths;
}
