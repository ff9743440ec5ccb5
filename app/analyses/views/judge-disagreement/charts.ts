import { barY, dot, gridY, line, type PlotOptions, ruleX, ruleY } from "@observablehq/plot";
import type { Estimate } from "@/lib/analyses/findings";
import type { Assignment } from "@/lib/analyses/judge-disagreement/assignment";
import type { Disparities } from "@/lib/analyses/judge-disagreement/disparities";
import { CHART_COLOURS } from "@/lib/ui/chart-style";

const { accent, muted } = CHART_COLOURS;
const FRAME = { height: 280, marginLeft: 55, marginBottom: 45, marginTop: 30 };
const GREY = { stroke: muted, strokeDasharray: "5 4" };
const BLUE = { stroke: accent, strokeWidth: 2 };
const TENTHS = { label: "Tenth of the panels", tickFormat: "d" };

export function estimatesChart(
  estimates: (Estimate & { label: string })[],
  axis: string,
): PlotOptions {
  return {
    ...FRAME,
    x: { type: "point", domain: estimates.map(({ label }) => label), label: axis },
    y: { label: "Share of cases", tickFormat: "~%", nice: true },
    marks: [
      gridY(),
      ruleY([0]),
      ruleX(estimates, {
        x: "label",
        y1: ({ interval }) => interval[0],
        y2: ({ interval }) => interval[1],
        ...BLUE,
      }),
      dot(estimates, { x: "label", y: "estimate", fill: accent, r: 5 }),
    ],
  };
}

export function decilesChart({ quantiles, ordinary }: Disparities["decileRates"]): PlotOptions {
  const points = (rates: (number | null)[]): [number, number][] =>
    rates.map((rate, tenth) => [tenth + 1, rate ?? Number.NaN]);
  return {
    ...FRAME,
    x: TENTHS,
    y: { label: "Rate of the outcome", tickFormat: "~%", nice: true },
    marks: [gridY(), line(points(ordinary), GREY), line(points(quantiles), BLUE)],
  };
}

export function judgeChart(shares: number[]): PlotOptions {
  const bars = shares.map((share, at) => ({ share, tenth: at + 1 }));
  return {
    ...FRAME,
    x: TENTHS,
    y: { label: "Share of the judge's cases", tickFormat: "~%", nice: true },
    marks: [gridY(), barY(bars, { x: "tenth", y: "share", fill: accent })],
  };
}

export function rocChart({ strataAlone, withFeatures }: Assignment, width: number): PlotOptions {
  return {
    ...FRAME,
    width: Math.min(width, 380),
    height: 360,
    x: { label: "Other cases wrongly picked", tickFormat: "~%", ticks: 5 },
    y: { label: "Their cases rightly picked", tickFormat: "~%", ticks: 5 },
    marks: [gridY(), line(strataAlone.points, GREY), line(withFeatures.points, BLUE)],
  };
}
