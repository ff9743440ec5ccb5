"use client";

import { axisY, barX, ruleX, ruleY } from "@observablehq/plot";
import type { ReactNode } from "react";
import { Chart } from "@/lib/ui/chart";
import { CHART_COLOURS, shortDollars, shorten } from "@/lib/ui/chart-style";
import type { AwardRow } from "./award-rows";

const MOST_BARS = 40;

export function AwardChart({ rows: all }: { rows: AwardRow[] }): ReactNode {
  const rows = all.slice(0, MOST_BARS);
  const scope =
    all.length > rows.length ? `The ${MOST_BARS} largest awards.` : "Each firm’s award.";
  const hasIntervals = rows[0].lowCents !== undefined;
  return (
    <Chart
      label={`Bar chart. ${scope} The table above has the figures.`}
      caption={hasIntervals ? `${scope} A line spans the 95% interval.` : scope}
      downloadAs="awards"
      options={(width) => {
        const letters = Math.min(
          width < 600 ? 14 : 30,
          Math.max(...rows.map(({ name }) => name.length)),
        );
        return {
          height: 24 * rows.length + 40,
          marginLeft: 8 * letters + 16,
          x: { axis: "top", label: null, grid: true, tickFormat: shortDollars, ticks: width / 130 },
          y: { domain: rows.map(({ name }) => name), label: null },
          marks: [
            axisY({ tickSize: 0, tickFormat: (name: string) => shorten(name, letters) }),
            barX(rows, { x: "cents", y: "name", fill: CHART_COLOURS.accentLight }),
            hasIntervals
              ? ruleY(rows, {
                  x1: "lowCents",
                  x2: "highCents",
                  y: "name",
                  stroke: CHART_COLOURS.ink,
                  strokeWidth: 1.5,
                })
              : null,
            ruleX([0]),
          ],
        };
      }}
    />
  );
}
