import { dot, type PlotOptions, text } from "@observablehq/plot";
import { downloadChart } from "@/lib/ui/chart";
import type { ColourGroup } from "./colouring";
import { fittingLens, onScreen, type Scene } from "./scene";

const SIDE = 800;
const LEGEND_WIDTH = 220;

/** The whole map as it is now coloured, with its key. */
export function downloadMap({ spots, groups }: Scene): void {
  const lens = fittingLens(spots, SIDE, SIDE);
  const radius = Math.min(4, Math.max(1, 80 / Math.sqrt(spots.length)));
  const keyLine = (_: ColourGroup, line: number): number => 20 + 22 * line;
  const options: PlotOptions = {
    width: SIDE + LEGEND_WIDTH,
    height: SIDE,
    x: { type: "identity", axis: null },
    y: { type: "identity", axis: null },
    color: { type: "identity" },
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
  };
  downloadChart(options, "doctrine-map");
}
