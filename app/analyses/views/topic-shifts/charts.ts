import { barX, dot, gridX, line, type PlotOptions, ruleY, text } from "@observablehq/plot";
import type { CategoryShare, Picture } from "@/lib/analyses/topic-shifts/page-data";
import { dot as dotProduct, sum } from "@/lib/numerics/vectors";
import { CHART_COLOURS, shorten } from "@/lib/ui/chart-style";

const FEW_OPINIONS = 10;
const PANEL_HEIGHT = 130;
const PIXELS_A_PERIOD = 44;
const MOST_CATEGORIES = 30;
const SHARE = new Intl.NumberFormat("en-US", { style: "percent" });

interface Point {
  period: number;
  share: number;
  opinions: number;
  label: string;
}

interface RegionTrend {
  name: string;
  opinions: number;
  points: Point[];
}

export function trendPoints(
  { regions, periods, cellSizes }: Picture,
  shares: number[],
): { byRegion: RegionTrend[]; overall: Point[] } {
  const pointsOf = (among: number[]): Point[] =>
    periods.flatMap((_, period) => {
      const cells = among.map((region) => region * periods.length + period);
      const sizes = cells.map((cell) => cellSizes[cell]);
      const opinions = sum(sizes);
      const share =
        dotProduct(
          sizes,
          cells.map((cell) => shares[cell]),
        ) / opinions;
      return opinions > 0 ? { period, share, opinions, label: SHARE.format(share) } : [];
    });
  const byRegion = regions.map((name, region) => {
    const points = pointsOf([region]);
    return { name, points, opinions: sum(points.map(({ opinions }) => opinions)) };
  });
  return { byRegion, overall: pointsOf([...regions.keys()]) };
}

export function trendChart(
  periods: string[],
  regions: RegionTrend[],
  overall: Point[],
  width: number,
): PlotOptions {
  const columns = Math.max(
    1,
    Math.min(
      4,
      regions.length,
      Math.floor(width / (PIXELS_A_PERIOD * Math.max(3, periods.length) - 30)),
    ),
  );
  const panels = regions.map((region, at) => ({
    ...region,
    fx: at % columns,
    fy: Math.floor(at / columns),
  }));
  const points = panels.flatMap(({ points: own, fx, fy }) =>
    own.map((point) => ({ ...point, fx, fy })),
  );
  const highest = Math.max(0.01, ...[...points, ...overall].map(({ share }) => share));
  const place = { x: "period", y: "share" };
  const inPanel = { fx: "fx", fy: "fy" };
  const isRoomy = width / columns / periods.length >= 75;
  const labelStep = Math.ceil((30 * periods.length * columns) / width);
  const ticks = panels.flatMap(({ fx, fy }) =>
    periods.flatMap((name, period) =>
      period % labelStep === 0
        ? { fx, fy, period, name: isRoomy ? name : name.replace("–", "–\n") }
        : [],
    ),
  );
  const behind = panels.flatMap(({ fx, fy }) => overall.map((point) => ({ ...point, fx, fy })));
  return {
    height: (PANEL_HEIGHT + 45) * Math.ceil(panels.length / columns),
    margin: 0,
    fx: { axis: null, padding: 0.08 },
    fy: { axis: null, padding: 0.08 },
    x: { domain: [-0.5, periods.length - 0.5], axis: null },
    y: { domain: [0, highest], axis: null, insetTop: 44, insetBottom: 34 },
    marks: [
      ruleY(panels, { ...inPanel, y: 0, stroke: CHART_COLOURS.rule }),
      line(behind, { ...place, ...inPanel, stroke: CHART_COLOURS.accentLight }),
      line(points, { ...place, ...inPanel, stroke: CHART_COLOURS.accent, strokeWidth: 2 }),
      dot(points, {
        ...place,
        ...inPanel,
        r: 3.5,
        stroke: CHART_COLOURS.accent,
        fill: ({ opinions }) => (opinions < FEW_OPINIONS ? "white" : CHART_COLOURS.accent),
      }),
      text(
        points.filter(({ period }) => period % labelStep === 0),
        {
          ...place,
          ...inPanel,
          text: "label",
          dy: -13,
          fontSize: 13,
          fill: CHART_COLOURS.ink,
          stroke: "white",
        },
      ),
      text(ticks, {
        ...inPanel,
        x: "period",
        y: 0,
        text: "name",
        dy: 8,
        lineAnchor: "top",
        fontSize: 12,
        fill: CHART_COLOURS.muted,
      }),
      text(panels, {
        ...inPanel,
        text: ({ name }) => shorten(name, Math.floor(width / columns / 8)),
        frameAnchor: "top-left",
        fontWeight: 600,
      }),
    ],
  };
}

export function categoriesChart(categories: CategoryShare[], width: number): PlotOptions {
  const shown = categories.slice(0, MOST_CATEGORIES);
  const marginLeft = width < 500 ? 140 : 240;
  return {
    height: 40 + 22 * shown.length,
    marginLeft,
    x: { label: null, tickFormat: "~%", ticks: 5, nice: true },
    y: {
      domain: shown.map(({ category }) => category),
      label: null,
      tickSize: 0,
      tickFormat: (name) => shorten(name, Math.floor(marginLeft / 7.2)),
    },
    marks: [
      gridX({ ticks: 5 }),
      barX(shown, {
        y: "category",
        x: "own",
        fill: CHART_COLOURS.accentLight,
        insetTop: 3,
        insetBottom: 3,
      }),
      dot(shown, { y: "category", x: "byTopics", r: 4.5, fill: CHART_COLOURS.accent }),
    ],
  };
}
