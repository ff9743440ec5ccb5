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
  const highest = Math.max(observedRate, correctedRate?.interval[1] ?? 0);
  const ticks = width < 500 ? 4 : 8;
  return {
    height: 50 + 60 * rates.length,
    marginLeft: 80,
    x: {
      domain: [0, Math.min(1, 1.2 * highest)],
      nice: ticks,
      label: null,
      tickFormat: "~%",
      ticks,
    },
    y: { domain: rates.map(({ label }) => label), label: null, tickSize: 0 },
    marks: [
      gridX({ ticks }),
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
