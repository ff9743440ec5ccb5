"use client";

import { dot, gridX, rect, ruleX, ruleY, text } from "@observablehq/plot";
import type { ReactNode } from "react";
import type { FirmAward } from "@/lib/fees/allocation";
import { formatPercent } from "@/lib/fees/money";
import { Chart } from "@/lib/ui/chart";
import { CHART_COLOURS, shortDollars, shorten } from "@/lib/ui/chart-style";

const MOST_NAMED = 40;
const ROW_HEIGHT = 24;
/** Past this ratio of the highest rating to the lowest, a plain scale would crush most of them. */
const WIDEST_PLAIN_SPREAD = 12;

export interface PlottedRating {
  rater: string;
  impliedShare: number;
  isDiscounted: boolean;
}

interface FirmRatingsChartProps {
  firm: FirmAward;
  /** From top to bottom. */
  ratings: PlottedRating[];
  fundCents?: number;
}

/** A firm's ratings, each at the award that it implied, around the award made. */
export function FirmRatingsChart({ firm, ratings, fundCents }: FirmRatingsChartProps): ReactNode {
  const { accent, accentLight, ink, rule } = CHART_COLOURS;
  const shares = [
    firm.share,
    ...(firm.interval ?? []),
    ...ratings.map(({ impliedShare }) => impliedShare),
  ];
  const [lowest, highest] = [Math.min(...shares), Math.max(...shares)];
  const isStretched = lowest > 0 && highest > WIDEST_PLAIN_SPREAD * lowest;
  const isNamed = ratings.length <= MOST_NAMED;
  const format = (share: number): string =>
    fundCents ? shortDollars(share * fundCents) : formatPercent(share);
  const whole = fundCents || 1;
  const position = { x: "impliedShare", y: "rater" };

  return (
    <Chart
      label={`The ${ratings.length} ratings of ${firm.name} imply awards from ${format(lowest)} to ${format(highest)}. The table below lists them.`}
      downloadAs="ratings-around-the-award"
      caption={[
        "Each dot is the award that one rating implied. A hollow dot counted for less than half.",
        firm.interval && "The band is the 95% interval around the award.",
        isStretched && "On this scale, equal distances are equal ratios.",
      ]
        .filter(Boolean)
        .join(" ")}
      options={(width) => {
        const nameLength = Math.min(
          width < 500 ? 12 : 28,
          Math.max(...ratings.map(({ rater }) => rater.length)),
        );
        const ticks = Math.max(3, Math.floor(width / 130));
        return {
          height: 64 + ROW_HEIGHT * Math.min(ratings.length, isNamed ? MOST_NAMED : 20),
          marginTop: 30,
          marginRight: 24,
          marginLeft: isNamed ? 16 + 7.5 * nameLength : 24,
          x: {
            type: isStretched ? "log" : "linear",
            // In cents, so that the ticks fall on round sums.
            transform: (share: number) => share * whole,
            domain: isStretched
              ? [(lowest * whole) / 1.2, highest * whole * 1.2]
              : [0, highest * whole * 1.05],
            label: null,
            ticks,
            tickFormat: (amount: number) => format(amount / whole),
          },
          y: {
            domain: ratings.map(({ rater }) => rater),
            axis: isNamed ? "left" : null,
            label: null,
            tickSize: 0,
            tickFormat: (rater: string) => shorten(rater, nameLength),
          },
          marks: [
            gridX({ ticks, stroke: rule, strokeOpacity: 1 }),
            firm.interval &&
              rect([firm.interval], { x1: "0", x2: "1", fill: accentLight, fillOpacity: 0.35 }),
            ruleY(ratings, { y: "rater", x1: firm.share, x2: "impliedShare", stroke: accentLight }),
            ruleX([firm.share], { stroke: ink, strokeWidth: 1.5 }),
            text([firm.share], {
              x: (share: number) => share,
              text: (share: number) => `Award ${format(share)}`,
              frameAnchor: "top",
              dy: -20,
              fontWeight: 600,
            }),
            dot(ratings, {
              ...position,
              r: isNamed ? 5 : 3,
              stroke: accent,
              fill: ({ isDiscounted }: PlottedRating) => (isDiscounted ? "white" : accent),
              title: ({ rater, impliedShare }: PlottedRating) =>
                `${rater}: ${format(impliedShare)}`,
            }),
          ],
        };
      }}
    />
  );
}
