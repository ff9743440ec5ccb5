import { dot, plot, text } from "@observablehq/plot";
import { CHART_FONT } from "@/lib/ui/chart-style";
import type { ColourGroup } from "./colouring";
import { fittingLens, onScreen, type Scene } from "./scene";

const SIDE = 800;
const LEGEND_WIDTH = 220;

/** The whole map as it is now coloured, with its key. */
export function downloadMap({ spots, groups }: Scene): void {
  const lens = fittingLens(spots, SIDE, SIDE);
  const radius = Math.min(4, Math.max(1, 80 / Math.sqrt(spots.length)));
  const keyLine = (_: ColourGroup, line: number): number => 20 + 22 * line;
  const chart = plot({
    width: SIDE + LEGEND_WIDTH,
    height: SIDE,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
    style: { fontFamily: CHART_FONT.family, fontSize: `${CHART_FONT.size}px` },
    marks: [
      groups.toReversed().map(({ members, colour }) =>
        dot(
          members.map((index) => onScreen(spots[index], lens)),
          { fill: colour, r: radius },
        ),
      ),
      dot(groups, { x: SIDE + 10, y: keyLine, fill: "colour", r: 5 }),
      text(groups, { x: SIDE + 22, y: keyLine, text: "label", textAnchor: "start" }),
    ],
  });
  const svg = new XMLSerializer().serializeToString(chart);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  link.download = "doctrine-map.svg";
  link.click();
  URL.revokeObjectURL(link.href);
}
