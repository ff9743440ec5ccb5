import { dot, line, type PlotOptions } from "@observablehq/plot";
import type { CalibrationBin } from "@/lib/analyses/vote-forecast/score";
import { CHART_COLOURS } from "@/lib/ui/chart-style";

export function calibrationChart(bins: CalibrationBin[], width: number): PlotOptions {
  const side = Math.min(width, 440);
  const axis = { domain: [0, 1], tickFormat: "~%", ticks: 5, grid: true, labelArrow: false };
  return {
    width: side,
    height: side,
    marginLeft: 50,
    marginTop: 36,
    marginBottom: 44,
    x: { ...axis, label: "Forecast", labelAnchor: "center" },
    y: { ...axis, label: "Voted for the petitioner" },
    r: { range: [1, 10] },
    marks: [
      line([0, 1], { x: (end) => end, y: (end) => end, stroke: CHART_COLOURS.accentLight }),
      dot(bins, { x: "forecast", y: "observed", r: "votes", fill: CHART_COLOURS.accent }),
    ],
  };
}
