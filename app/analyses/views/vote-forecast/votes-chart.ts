import { cell, type PlotOptions, text } from "@observablehq/plot";
import type { Picture } from "@/lib/analyses/vote-forecast/compute";
import { CHART_COLOURS, shorten } from "@/lib/ui/chart-style";

const ROW_HEIGHT = 26;
const HEAD_HEIGHT = 100;
/** Of a capital, since the Supreme Court Database writes case names in them. */
const CHARACTER_WIDTH = 8.5;

export function votesChart({ bench, cases }: Picture, width: number): PlotOptions {
  const isNarrow = width < 500;
  const marginLeft = Math.min(0.42 * width, 380);
  const votes = cases.flatMap(({ chances }, row) =>
    chances.map((chance, seat) => ({ row, seat, chance })),
  );
  const place = { x: "seat", y: "row" };
  return {
    height: HEAD_HEIGHT + ROW_HEIGHT * cases.length,
    marginLeft,
    marginTop: HEAD_HEIGHT,
    marginBottom: 0,
    marginRight: isNarrow ? 0 : 40,
    padding: 0.06,
    x: {
      axis: "top",
      label: null,
      tickSize: 0,
      tickRotate: isNarrow ? -90 : -45,
      tickFormat: (seat) => shorten(bench[seat], 13),
    },
    y: {
      label: null,
      tickSize: 0,
      tickFormat: (row) => shorten(cases[row].title, Math.floor(marginLeft / CHARACTER_WIDTH)),
    },
    color: { type: "linear", domain: [0, 0.5, 1], range: ["#dfa13a", "#faf9f6", "#6d9cc6"] },
    marks: [
      cell(votes, { ...place, fill: "chance" }),
      text(votes, {
        ...place,
        text: ({ chance }) => Math.round(100 * chance),
        fill: CHART_COLOURS.ink,
      }),
    ],
  };
}
