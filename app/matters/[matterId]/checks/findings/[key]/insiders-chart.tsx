"use client";

import { dot, gridX, ruleY, tickX } from "@observablehq/plot";
import type { ReactNode } from "react";
import type { FoundPattern } from "@/lib/fees/collusion/finding";
import { formatPercent } from "@/lib/fees/money";
import { Chart } from "@/lib/ui/chart";
import { CHART_COLOURS, shortDollars, shorten } from "@/lib/ui/chart-style";

export function InsidersChart({
  finding,
  fundCents,
}: {
  finding: FoundPattern;
  fundCents: number;
}): ReactNode {
  const { accent, ink, muted, rule } = CHART_COLOURS;
  const firms = finding.outsiders.toSorted((first, second) => second.share - first.share);
  const outside = firms.flatMap(({ firm, impliedShares }) =>
    impliedShares.map((share) => ({ firm, share })),
  );
  const shares = [
    ...outside.map(({ share }) => share),
    ...finding.ratings.map(({ impliedShare }) => impliedShare),
  ];
  const format = (share: number): string =>
    fundCents ? shortDollars(share * fundCents) : formatPercent(share);
  return (
    <Chart
      label="For each firm, the ratings in question beside its other ratings. The table below gives the figures."
      downloadAs="finding-ratings"
      caption="A solid diamond is a rating in question, and a hollow circle is another rater’s. The upright line is the other raters’ view taken together. Equal distances are equal ratios."
      options={(width) => {
        const nameLength = Math.min(
          width < 500 ? 12 : 28,
          Math.max(...firms.map(({ firm }) => firm.length)),
        );
        const ticks = roundTicks(shares, fundCents || 100, Math.max(3, Math.floor(width / 110)));
        return {
          height: 50 + (firms.length > 12 ? 24 : 40) * firms.length,
          marginLeft: 24 + 7.5 * nameLength,
          marginRight: 24,
          x: { type: "log", label: null, inset: 16, ticks, tickFormat: format },
          y: {
            type: "band",
            domain: firms.map(({ firm }) => firm),
            padding: 0.3,
            label: null,
            tickSize: 0,
            tickFormat: (firm: string) => shorten(firm, nameLength),
          },
          marks: [
            gridX({ ticks, stroke: rule, strokeOpacity: 0.5 }),
            ruleY(firms, { y: "firm", stroke: rule }),
            dot(outside, { x: "share", y: "firm", r: 4, stroke: muted }),
            tickX(firms, { x: "share", y: "firm", stroke: ink, strokeWidth: 2 }),
            dot(finding.ratings, {
              x: "impliedShare",
              y: "rated",
              symbol: "diamond2",
              r: 6,
              fill: accent,
              fillOpacity: 0.8,
              title: "rater",
            }),
          ],
        };
      }}
    />
  );
}

/** The shares that come to round amounts, as many as fit. A log scale's own ticks mostly go unlabelled. */
function roundTicks(shares: number[], whole: number, most: number): number[] {
  const [lowest, highest] = [Math.min(...shares), Math.max(...shares)];
  const powers = Array.from({ length: 20 }, (_, index) => 10 ** (index - 4));
  const choices = [[1, 1.5, 2, 3, 5, 7], [1, 2, 5], [1, 3], [1]].map((leads) =>
    powers
      .flatMap((power) => leads.map((lead) => (lead * power) / whole))
      .filter((share) => share >= lowest && share <= highest),
  );
  return choices.find(({ length }) => length <= most) ?? choices[3];
}
