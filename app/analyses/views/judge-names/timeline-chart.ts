import { dot, gridY, type PlotOptions } from "@observablehq/plot";
import type { Judge } from "@/lib/analyses/judge-names/directory";
import type { ShownEntry } from "@/lib/analyses/judge-names/pages";
import { CHART_COLOURS, shorten } from "@/lib/ui/chart-style";

/** A row for each judge, in order of appearance. Undated entries are placed by their order. */
export function timelineChart(
  entries: ShownEntry[],
  judges: Map<string, Judge>,
  width: number,
): PlotOptions {
  const isDated = entries.some(({ date }) => date);
  const points = entries
    .filter(({ date }) => date || !isDated)
    .flatMap(({ date, entry, names, madeBy }) =>
      [...new Set(names.flatMap(([, , id]) => id ?? []))].map((id) => ({
        id,
        at: isDated ? new Date(date) : entry,
        isOrder: id === madeBy,
      })),
    );
  const ids = [...new Set(points.map(({ id }) => id))];
  const isNarrow = width < 500;
  const position = { x: "at", y: "id" };
  return {
    height: 50 + 34 * ids.length,
    marginLeft: isNarrow ? 125 : 200,
    marginRight: 25,
    marginBottom: 45,
    x: { label: isDated ? null : "Entry", ticks: isNarrow ? 3 : 7, inset: 10 },
    y: {
      domain: ids,
      label: null,
      tickSize: 0,
      tickFormat: (id: string) => shorten(judges.get(id)!.name, isNarrow ? 16 : 28),
    },
    marks: [
      gridY({ stroke: CHART_COLOURS.rule, strokeOpacity: 1 }),
      dot(
        points.filter(({ isOrder }) => !isOrder),
        { ...position, r: 4, stroke: CHART_COLOURS.muted },
      ),
      dot(
        points.filter(({ isOrder }) => isOrder),
        { ...position, r: 5, fill: CHART_COLOURS.accent },
      ),
    ],
  };
}
