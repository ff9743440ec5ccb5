import * as Plot from "@observablehq/plot";
import type { Candidate } from "@/lib/analyses/authorship/attributor";
import type { Picture } from "@/lib/analyses/authorship/compute";
import type { Passage } from "@/lib/analyses/authorship/evidence";
import { formatProbability } from "@/lib/analyses/authorship/describe-result";
import { CHART_COLOURS, shorten } from "@/lib/ui/chart-style";

const NAME_MARGIN = 110;
const ROW_HEIGHT = 28;
const WIDEST = 720;

function nameAxis(domain: string[]): Plot.ScaleOptions {
  return { domain, label: null, tickSize: 0, tickFormat: (name: string) => shorten(name, 14) };
}

export function candidatesChart(candidates: Candidate[], width: number): Plot.PlotOptions {
  const place = { x: "probability", y: "author" };
  const text = ({ probability }: Candidate): string => formatProbability(probability);
  return {
    width: Math.min(width, WIDEST),
    height: ROW_HEIGHT * candidates.length + 10,
    marginLeft: NAME_MARGIN,
    marginRight: 80,
    x: { domain: [0, 1], axis: null },
    y: nameAxis(candidates.map(({ author }) => author)),
    marks: [
      Plot.barX(candidates, { ...place, fill: CHART_COLOURS.accent }),
      Plot.text(candidates, { ...place, text, textAnchor: "start", dx: 6 }),
    ],
  };
}

export function passagesChart(passages: Passage[], width: number): Plot.PlotOptions {
  const authors = [...new Set(passages.map(({ author }) => author))];
  const length = passages[passages.length - 1].span[1];
  return {
    width: Math.min(width, WIDEST),
    height: ROW_HEIGHT * authors.length + 50,
    marginLeft: NAME_MARGIN,
    marginBottom: 45,
    x: { domain: [0, 1], tickFormat: ".0%", ticks: 4, label: "Way through the opinion" },
    y: nameAxis(authors),
    opacity: { domain: [0, 1], range: [0.15, 1] },
    marks: [
      Plot.barX(passages, {
        x1: ({ span }: Passage) => span[0] / length,
        x2: ({ span }: Passage) => span[1] / length,
        y: "author",
        fill: CHART_COLOURS.accent,
        fillOpacity: "probability",
        insetRight: 1,
      }),
    ],
  };
}

export function confusionChart({ judges, validation }: Picture, width: number): Plot.PlotOptions {
  const cells = validation.confusion.flatMap((row, judge) => {
    const total = row.reduce((sum, count) => sum + count, 0);
    return row.flatMap((count, named) =>
      count > 0 ? { y: judges[judge], x: judges[named], count, share: count / total } : [],
    );
  });
  const side = Math.max(34 * judges.length, Math.min(240, width - NAME_MARGIN));
  return {
    width: NAME_MARGIN + side + 40,
    height: 0.8 * side + 90,
    marginLeft: NAME_MARGIN,
    marginRight: 40,
    marginTop: 80,
    x: { ...nameAxis(judges), axis: "top", tickRotate: -45 },
    y: nameAxis(judges),
    color: { type: "sqrt", domain: [0, 1], range: ["white", CHART_COLOURS.accentLight] },
    marks: [
      Plot.cell(cells, { x: "x", y: "y", fill: "share" }),
      Plot.text(cells, { x: "x", y: "y", text: "count", fill: CHART_COLOURS.ink }),
    ],
  };
}
