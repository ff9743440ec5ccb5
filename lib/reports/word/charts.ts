import { ChartRun, type ChartValueAxis } from "docx/charts";
import { shorten } from "@/lib/ui/chart-style";
import { type Decades, scatterFrame } from "../chart-scale";
import type { BarChart, ScatterChart } from "../model";
import { BAR_HEIGHT, COLOUR, SCATTER_HEIGHT, SIZE, TEXT_WIDTH } from "../style";
import { withoutControls } from "../text";
import { WORD_FONT } from "./text";

const PIXELS_PER_POINT = 96 / 72;
const LINE_DOTS = 60;
/** A name may wrap to two lines, which take this part of the chart's height. */
const NAME_HEIGHT = 0.09;
const LABELS = { size: SIZE.table };
const PLAIN = {
  legend: false,
  font: { name: WORD_FONT, color: "000000" },
  chartArea: { border: "none" },
} as const;

/** Word's own charts, so that they can be edited like the rest. */
export function wordBars({ bars, caption }: BarChart): ChartRun {
  return new ChartRun({
    ...PLAIN,
    ...frameOf(caption, bars.length * BAR_HEIGHT + 24),
    type: "bar",
    gapWidth: 50,
    categories: bars.map(({ label }) => withoutControls(shorten(label, 36))),
    series: [{ name: "Award", values: bars.map(({ cents }) => cents / 100), color: COLOUR.accent }],
    categoryAxis: { reverseOrder: true, font: LABELS },
    valueAxis: { visible: false, gridlines: false, minimum: 0 },
    dataLabels: { value: true, numberFormat: "$#,##0.00", font: LABELS },
  });
}

export function wordScatter(chart: ScatterChart): ChartRun {
  const { x, y, line } = scatterFrame(chart);
  const outliers = chart.points.filter(({ label }) => label);
  const named = withRoomForNames(outliers, chart.slope, y);
  const outlierStyle = { color: COLOUR.outlier, markers: { shape: "square", size: 5 } as const };
  const others = chart.points.filter(({ label }) => !label);
  const inDollars = (points: ScatterChart["points"]): { x: number; y: number }[] =>
    points.map(({ xCents, yCents }) => ({ x: xCents / 100, y: yCents / 100 }));
  const series = [
    { name: "Median", points: dotted(line), color: COLOUR.muted, markers: { size: 2 } },
    {
      name: "Firms",
      points: inDollars(others),
      color: COLOUR.accent,
      markers: { shape: "circle", size: 4 } as const,
    },
    {
      name: "Other outliers",
      points: inDollars(outliers.filter((point) => !named.includes(point))),
      ...outlierStyle,
    },
    {
      name: "Outliers",
      points: inDollars(named),
      ...outlierStyle,
      pointLabels: named.map(({ label = "", xCents, yCents }) => ({
        position: yCents > chart.slope * xCents ? ("left" as const) : ("right" as const),
        text: withoutControls(shorten(label, 28)),
        font: { size: 7.5 },
      })),
    },
  ];
  return new ChartRun({
    ...PLAIN,
    ...frameOf(chart.caption, SCATTER_HEIGHT),
    type: "scatter",
    // LibreOffice drops a series that comes before a longer one.
    series: series
      .filter(({ points }) => points.length > 0)
      .sort((a, b) => b.points.length - a.points.length),
    xAxis: ratioAxis(chart.xTitle, x),
    yAxis: ratioAxis(chart.yTitle, y),
  });
}

/** Word lets labels overlap, so a point is named only if none on its side of the line is level with it. */
function withRoomForNames(
  points: ScatterChart["points"],
  slope: number,
  { least, greatest }: Decades,
): ScatterChart["points"] {
  const room = NAME_HEIGHT * Math.log(greatest / least);
  const named: ScatterChart["points"] = [];
  for (const point of points) {
    const isHigh = point.yCents > slope * point.xCents;
    const isCrowded = named.some(
      ({ xCents, yCents }) =>
        yCents > slope * xCents === isHigh && Math.abs(Math.log(yCents / point.yCents)) < room,
    );
    if (!isCrowded) named.push(point);
  }
  return named;
}

/** A chart joins the points of all its series or of none, so the line is a row of dots. */
function dotted([from, to]: { x: number; y: number }[]): { x: number; y: number }[] {
  return Array.from({ length: LINE_DOTS + 1 }, (_, step) => {
    const growth = (to.x / from.x) ** (step / LINE_DOTS);
    return { x: from.x * growth, y: from.y * growth };
  });
}

function ratioAxis(title: string, { least, greatest }: Decades): ChartValueAxis {
  return {
    title,
    logarithmicBase: 10,
    minimum: least,
    maximum: greatest,
    crossesAt: "minimum",
    numberFormat: "$#,##0",
    font: LABELS,
  };
}

function frameOf(description: string, height: number): object {
  return {
    altText: { name: "Chart", description },
    transformation: { width: TEXT_WIDTH * PIXELS_PER_POINT, height: height * PIXELS_PER_POINT },
  };
}
