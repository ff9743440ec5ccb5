"use client";

import { arrow, dot, text } from "@observablehq/plot";
import type { ReactNode } from "react";
import type { FoundPattern } from "@/lib/fees/collusion/finding";
import { formatTimes } from "@/lib/fees/collusion/wording";
import { Chart } from "@/lib/ui/chart";
import { CHART_COLOURS, shorten } from "@/lib/ui/chart-style";
import { layOutNetwork, type NetworkLink } from "./network-layout";

const NAME_PLACES = {
  left: { dx: -12, textAnchor: "end" },
  right: { dx: 12, textAnchor: "start" },
  top: { dy: -18 },
  bottom: { dy: 18 },
} as const;

export function NetworkChart({ finding }: { finding: FoundPattern }): ReactNode {
  const { isCircle, nodes, links } = layOutNetwork(finding);
  const { accent, caution, ink } = CHART_COLOURS;
  const arrows = {
    x1: ({ from }: NetworkLink) => from.x,
    y1: ({ from }: NetworkLink) => from.y,
    x2: ({ to }: NetworkLink) => to.x,
    y2: ({ to }: NetworkLink) => to.y,
    strokeWidth: ({ ratio }: NetworkLink) => Math.min(0.6 + 1.3 * Math.abs(Math.log(ratio)), 3.5),
    title: ({ from, to, ratio }: NetworkLink) =>
      `${from.name} rated ${to.name} at ${formatTimes(ratio)} times what others gave it`,
    bend: isCircle ? 12 : 0,
    inset: 13,
    headLength: 7,
  };
  const [higher, lower] = [
    links.filter(({ ratio }) => ratio >= 1),
    links.filter(({ ratio }) => ratio < 1),
  ];
  const rows = Math.max(
    ...["left", "right"].map((side) => nodes.filter((node) => node.side === side).length),
  );

  return (
    <Chart
      label="Who rated whom in this finding. The table below lists each rating."
      downloadAs="finding-network"
      caption={[
        "Each arrow is a rating. The thicker it is, the further it lies from what other raters said.",
        lower.length > 0 && "A broken arrow is lower than theirs.",
        links.length < finding.ratings.length && "Only the farthest are drawn.",
      ]
        .filter(Boolean)
        .join(" ")}
      options={(width) => {
        const margin = Math.min(150, 0.27 * width);
        const circleHeight = nodes.length === 2 ? 120 : width - 2 * margin + 60;
        return {
          height: isCircle ? circleHeight : 70 + 42 * rows,
          margin: 30,
          marginLeft: margin,
          marginRight: margin,
          x: { axis: null, domain: [-1, 1] },
          y: { axis: null, domain: [-1, 1] },
          marks: [
            arrow(higher, { ...arrows, stroke: accent }),
            arrow(lower, { ...arrows, stroke: caution, strokeDasharray: "6 4" }),
            dot(nodes, { x: "x", y: "y", r: 6, fill: ink }),
            Object.entries(NAME_PLACES).map(([side, place]) =>
              text(
                nodes.filter((node) => node.side === side),
                {
                  x: "x",
                  y: "y",
                  text: ({ name }: { name: string }) =>
                    shorten(name, Math.floor((margin - 12) / 4.5)),
                  lineWidth: (margin - 12) / 12,
                  title: "name",
                  ...place,
                },
              ),
            ),
          ],
        };
      }}
    />
  );
}
