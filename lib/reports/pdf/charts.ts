import type { Content } from "pdfmake";
import { shortDollars, shorten } from "@/lib/ui/chart-style";
import { type Decades, scatterFrame } from "../chart-scale";
import type { BarChart, ScatterChart } from "../model";
import { BAR_HEIGHT, COLOUR, SCATTER_HEIGHT, SIZE, TEXT_WIDTH } from "../style";
import { printCell } from "../text";
import type { Lettering } from "./lettering";
import { placeLabels } from "./place-labels";

const LABEL_WIDTH = 180;
const LONGEST_BAR = 200;
const PLOT = { left: 52, right: TEXT_WIDTH - 16, top: 10, bottom: SCATTER_HEIGHT - 34 };
const LABEL_SIZE = 7.5;

export function drawBars({ bars }: BarChart, lettering: Lettering): Content {
  const greatest = Math.max(1, ...bars.map(({ cents }) => cents));
  const shapes = bars.flatMap(({ label, cents }, row) => {
    const length = (LONGEST_BAR * cents) / greatest;
    const top = row * BAR_HEIGHT;
    const name = fit(label, LABEL_WIDTH - 8, lettering);
    const left = LABEL_WIDTH - 6 - lettering.width(name, SIZE.table);
    return [
      userText(name, left, top + 10, SIZE.table, lettering),
      `<rect x="${LABEL_WIDTH}" y="${top + 2}" width="${length.toFixed(2)}" height="10" fill="#${COLOUR.accent}"/>`,
      text(printCell({ cents }), LABEL_WIDTH + length + 5, top + 10, SIZE.table, "start"),
    ];
  });
  return picture(shapes, bars.length * BAR_HEIGHT);
}

export function drawScatter(chart: ScatterChart, lettering: Lettering): Content {
  const frame = scatterFrame(chart);
  const across = ratioScale(frame.x, PLOT.left, PLOT.right);
  const up = ratioScale(frame.y, PLOT.bottom, PLOT.top);
  const [from, to] = frame.line;
  const middle = { x: (PLOT.left + PLOT.right) / 2, y: (PLOT.top + PLOT.bottom) / 2 };
  const points = chart.points.map(({ xCents, yCents, label }) => ({
    x: across(xCents / 100),
    y: up(yCents / 100),
    label,
  }));
  const shapes = [
    ...frame.x.ticks.flatMap((tick) => [
      line(across(tick), PLOT.top, across(tick), PLOT.bottom, COLOUR.rule),
      text(shortDollars(100 * tick), across(tick), PLOT.bottom + 12, SIZE.table, "middle"),
    ]),
    ...frame.y.ticks.flatMap((tick) => [
      line(PLOT.left, up(tick), PLOT.right, up(tick), COLOUR.rule),
      text(shortDollars(100 * tick), PLOT.left - 5, up(tick) + 3, SIZE.table, "end"),
    ]),
    line(across(from.x), up(from.y), across(to.x), up(to.y), COLOUR.muted),
    text(chart.xTitle, middle.x, SCATTER_HEIGHT - 6, SIZE.note, "middle"),
    `<g transform="translate(10 ${middle.y}) rotate(-90)">${text(chart.yTitle, 0, 0, SIZE.note, "middle")}</g>`,
    ...points.map(({ x, y, label }) =>
      label
        ? `<rect x="${x - 2.5}" y="${y - 2.5}" width="5" height="5" fill="#${COLOUR.outlier}"/>`
        : `<circle cx="${x}" cy="${y}" r="2.2" fill="#${COLOUR.accent}"/>`,
    ),
    ...labelPoints(points, lettering),
  ];
  return picture(shapes, SCATTER_HEIGHT);
}

function labelPoints(
  points: { x: number; y: number; label?: string }[],
  lettering: Lettering,
): string[] {
  const named = points.flatMap(({ x, y, label }) => {
    if (!label) return [];
    const name = shorten(label, 28);
    return [{ x, y, name, width: lettering.width(name, LABEL_SIZE) }];
  });
  return placeLabels(named, points, PLOT).flatMap(({ x, y, name, left, middle, width }) => [
    line(x, y, left > x ? left - 1 : left + width + 1, middle, COLOUR.muted),
    userText(name, left, middle + 2.5, LABEL_SIZE, lettering),
  ]);
}

function ratioScale({ least, greatest }: Decades, start: number, end: number) {
  return (value: number): number =>
    start + ((end - start) * Math.log(value / least)) / Math.log(greatest / least);
}

function fit(label: string, width: number, lettering: Lettering): string {
  let length = 60;
  while (lettering.width(shorten(label, length), SIZE.table) > width) length -= 2;
  return shorten(label, length);
}

/** pdfmake puts a space between the spans of one text, so each font's run is placed by itself. */
function userText(
  words: string,
  left: number,
  y: number,
  size: number,
  lettering: Lettering,
): string {
  let before = "";
  const runs = lettering.runs(words).map((run) => {
    const x = left + lettering.width(before + /^ */.exec(run.text)![0], size);
    before += run.text;
    return `<g font-family="${run.font}">${text(run.text, x, y, size, "start")}</g>`;
  });
  return runs.join("");
}

function text(words: string, x: number, y: number, size: number, anchor: string): string {
  const escaped = words.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  return `<text x="${x}" y="${y}" font-size="${size}" text-anchor="${anchor}">${escaped}</text>`;
}

function line(x1: number, y1: number, x2: number, y2: number, colour: string): string {
  return `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}" stroke="#${colour}" stroke-width="0.5"/>`;
}

function picture(shapes: string[], height: number): Content {
  return { svg: `<svg width="${TEXT_WIDTH}" height="${height}">${shapes.join("")}</svg>` };
}
