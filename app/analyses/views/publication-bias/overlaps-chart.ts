import { dot, type PlotOptions, rect, ruleX, text } from "@observablehq/plot";
import type { Picture } from "@/lib/analyses/publication-bias/compute";
import { overlapSize } from "@/lib/analyses/publication-bias/overlaps";
import { CHART_COLOURS, shorten } from "@/lib/ui/chart-style";

// In pixels, which are also the units of the vertical scale: bars rise from 0 and lists hang below.
const TALLEST_BAR = 160;
const LABEL_ROOM = 44;
const LIST_HEIGHT = 24;
const NARROWEST_COLUMN = 28;

const SHORT_COUNT = new Intl.NumberFormat("en-US", { notation: "compact" });

/** An UpSet plot (Lex et al., 2014) of as many of the largest overlaps as fit. */
export function overlapsChart(
  { lists, overlaps, overlapCount }: Picture,
  width: number,
): PlotOptions {
  const marginLeft = width < 500 ? 140 : 200;
  const listRows = lists.map(({ name, cases }, list) => ({
    name,
    label: `${shorten(name, (marginLeft - 60) / 8)} (${SHORT_COUNT.format(cases)})`,
    y: -(list + 0.7) * LIST_HEIGHT,
  }));
  const pixelsPerCase = TALLEST_BAR / overlapSize(overlaps[0]);
  const columns = overlaps
    .slice(0, Math.max(1, Math.floor((width - marginLeft) / NARROWEST_COLUMN)))
    .map((overlap, x) => ({
      x,
      label: SHORT_COUNT.format(overlapSize(overlap)),
      top: overlapSize(overlap) * pixelsPerCase,
      outcomeTop: overlap.withOutcome * pixelsPerCase,
      marked: listRows.filter(({ name }) => overlap.lists.includes(name)).map(({ y }) => y),
    }));
  const dots = columns.flatMap(({ x, marked }) =>
    listRows.map(({ y }) => ({
      x,
      y,
      colour: marked.includes(y) ? CHART_COLOURS.ink : CHART_COLOURS.rule,
    })),
  );
  const bar = {
    x1: ({ x }: { x: number }) => x - 0.35,
    x2: ({ x }: { x: number }) => x + 0.35,
    y1: 0,
  };
  const depth = (lists.length + 0.3) * LIST_HEIGHT;
  const cutShort =
    columns.length < overlapCount ? [`The ${columns.length} largest of ${overlapCount}`] : [];
  return {
    height: TALLEST_BAR + LABEL_ROOM + depth,
    margin: 0,
    marginLeft,
    x: { domain: [-0.5, Math.max(columns.length, (width - marginLeft) / 70) - 0.5], axis: null },
    y: { domain: [-depth, TALLEST_BAR + LABEL_ROOM], axis: null },
    marks: [
      rect(columns, { ...bar, y2: "top", fill: CHART_COLOURS.accentLight }),
      rect(columns, { ...bar, y2: "outcomeTop", fill: CHART_COLOURS.accent }),
      text(columns, { x: "x", y: "top", text: "label", dy: -9, fontSize: 12 }),
      text(listRows, { y: "y", text: "label", frameAnchor: "left", textAnchor: "end", dx: -6 }),
      text(cutShort, { frameAnchor: "top-right", fill: CHART_COLOURS.muted }),
      dot(dots, { x: "x", y: "y", r: 5, fill: "colour" }),
      ruleX(columns, {
        x: "x",
        y1: ({ marked }) => marked[0],
        y2: ({ marked }) => marked.at(-1),
        stroke: CHART_COLOURS.ink,
        strokeWidth: 2,
      }),
    ],
  };
}
