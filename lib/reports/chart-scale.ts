import type { ScatterChart } from "./model";

/** Whole powers of ten, in dollars. */
export interface Decades {
  least: number;
  greatest: number;
  ticks: number[];
}

export interface ScatterFrame {
  x: Decades;
  y: Decades;
  /** The ends of the reference line, in dollars, cut to the frame. */
  line: { x: number; y: number }[];
}

export function scatterFrame({ points, slope }: ScatterChart): ScatterFrame {
  const x = decadesAround(points.map(({ xCents }) => xCents / 100));
  const y = decadesAround(points.map(({ yCents }) => yCents / 100));
  const ends = [Math.max(x.least, y.least / slope), Math.min(x.greatest, y.greatest / slope)];
  return { x, y, line: ends.map((end) => ({ x: end, y: end * slope })) };
}

function decadesAround(values: number[]): Decades {
  const first = Math.floor(Math.log10(Math.min(...values)));
  const last = Math.floor(Math.log10(Math.max(...values))) + 1;
  const ticks = Array.from({ length: last - first + 1 }, (_, step) => 10 ** (first + step));
  return { least: ticks[0], greatest: ticks[ticks.length - 1], ticks };
}
