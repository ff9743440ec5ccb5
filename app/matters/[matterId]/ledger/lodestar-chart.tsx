"use client";

import { dot, line, text } from "@observablehq/plot";
import type { ReactNode } from "react";
import { scatterFrame } from "@/lib/reports/chart-scale";
import type { ScatterChart } from "@/lib/reports/model";
import { Chart } from "@/lib/ui/chart";
import { CHART_COLOURS, shortDollars, shorten } from "@/lib/ui/chart-style";

export function LodestarChart({ chart }: { chart: ScatterChart }): ReactNode {
  const frame = scatterFrame(chart);
  const points = chart.points.map(({ xCents, yCents, label }) => ({
    x: xCents / 100,
    y: yCents / 100,
    label,
  }));
  const outliers = points.filter(({ label }) => label);
  const middle = Math.sqrt(frame.x.least * frame.x.greatest);
  const axis = (label: string, { least, greatest, ticks }: typeof frame.x): object => ({
    type: "log",
    label,
    domain: [least, greatest],
    ticks,
    grid: true,
    tickFormat: (dollars: number) => shortDollars(100 * dollars),
  });
  const names = (side: 1 | -1, letters: number): ReturnType<typeof text> =>
    text(
      outliers.filter(({ x }) => x < middle === (side === 1)),
      {
        x: "x",
        y: "y",
        text: ({ label }) => shorten(label, letters),
        dx: 8 * side,
        textAnchor: side === 1 ? "start" : "end",
        fontSize: 12,
        fill: CHART_COLOURS.ink,
        stroke: "white",
      },
    );
  return (
    <Chart
      label={`${chart.caption} The table has the figures.`}
      caption={chart.caption}
      downloadAs="lodestar"
      options={(width) => ({
        height: Math.min(440, width),
        marginLeft: 60,
        marginTop: 30,
        marginBottom: 44,
        x: axis(chart.xTitle, frame.x),
        y: axis(chart.yTitle, frame.y),
        marks: [
          line(frame.line, { x: "x", y: "y", stroke: CHART_COLOURS.muted, strokeWidth: 1 }),
          dot(
            points.filter(({ label }) => !label),
            { x: "x", y: "y", r: 3.5, fill: CHART_COLOURS.accent },
          ),
          dot(outliers, { x: "x", y: "y", r: 4.5, symbol: "square", fill: CHART_COLOURS.fault }),
          names(1, width < 600 ? 16 : 30),
          names(-1, width < 600 ? 16 : 30),
        ],
      })}
    />
  );
}
