import { barX, type PlotOptions, text } from "@observablehq/plot";
import { formatCell } from "@/lib/analyses/findings";
import type { Picture } from "@/lib/analyses/publication-bias/compute";
import { CHART_COLOURS } from "@/lib/ui/chart-style";

const count = (cases: number): string => formatCell(cases, { format: "count" });

export function casesChart(
  seen: Picture["seenCases"],
  unseen: NonNullable<Picture["unseenCases"]>,
): PlotOptions {
  const rows = (["withOutcome", "withoutOutcome"] as const).map((key) => ({
    found: seen[key],
    all: seen[key] + unseen[key].estimate,
    label:
      `${key === "withOutcome" ? "With the outcome" : "Without it"}: ` +
      `${count(seen[key])} found, about ${count(unseen[key].estimate)} unseen`,
  }));
  return {
    height: 160,
    marginLeft: 8,
    x: { label: null, ticks: 5, nice: true },
    y: { domain: rows.map(({ label }) => label), axis: null, padding: 0.55 },
    marks: [
      barX(rows, { y: "label", x: "all", fill: CHART_COLOURS.accentLight }),
      barX(rows, { y: "label", x: "found", fill: CHART_COLOURS.accent }),
      text(rows, { y: "label", x: 0, text: "label", textAnchor: "start", dy: -24 }),
    ],
  };
}
