import { dot, gridX, type PlotOptions, ruleY, text } from "@observablehq/plot";
import { formatCell } from "@/lib/analyses/findings";
import type { Picture } from "@/lib/analyses/publication-bias/compute";
import { CHART_COLOURS } from "@/lib/ui/chart-style";

export function ratesChart({ observedRate, correctedRate }: Picture, width: number): PlotOptions {
  const observed = { label: "Observed", estimate: observedRate, colour: CHART_COLOURS.muted };
  const corrected = correctedRate
    ? [{ label: "Corrected", ...correctedRate, colour: CHART_COLOURS.accent }]
    : [];
  const rates = [observed, ...corrected];
  const place = { x: "estimate", y: "label", fill: "colour" };
  return {
    height: 50 + 60 * rates.length,
    marginLeft: 80,
    x: { domain: [0, 1], label: null, tickFormat: ".0%", ticks: width < 500 ? 4 : 10 },
    y: { domain: rates.map(({ label }) => label), label: null, tickSize: 0 },
    marks: [
      gridX({ ticks: width < 500 ? 4 : 10 }),
      ruleY(corrected, {
        y: "label",
        x1: ({ interval }) => interval[0],
        x2: ({ interval }) => interval[1],
        stroke: "colour",
        strokeWidth: 3,
      }),
      dot(rates, { ...place, r: 7 }),
      text(rates, {
        ...place,
        text: ({ estimate }) => formatCell(estimate, { format: "percent" }),
        dy: -18,
        fontWeight: 600,
      }),
    ],
  };
}
