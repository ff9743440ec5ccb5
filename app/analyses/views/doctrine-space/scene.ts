import type { MappedCase } from "@/lib/analyses/doctrine-space/result";
import type { ColourGroup } from "./colouring";

export type Spot = [x: number, y: number];

/** A case or a pasted opinion that has been picked out. */
export interface Focus {
  spot: Spot;
  /** Absent for an opinion. */
  index?: number;
  /** The typical error, on the two axes shown. */
  radius: number;
  /** The cases that it cites or is cited by. */
  linked: number[];
}

/** All that is drawn, in the map's own units. */
export interface Scene {
  cases: MappedCase[];
  spots: Spot[];
  groups: ColourGroup[];
  /** Indices of cases, the most cited first. */
  byFame: number[];
  focus?: Focus;
}

/** From the map's units to the screen's. */
export interface Lens {
  scale: number;
  left: number;
  top: number;
}

const MARGIN = 14;
/** A map of one dimension gets time as its second, over this many units. */
const TIME_SPAN = 20;

/** `lateness` runs from 0 for the earliest case to 1. */
export function spotOf(position: number[], lateness: number, [across, up]: number[]): Spot {
  return [position[across], -(position[up] ?? TIME_SPAN * lateness)];
}

/** The lens that just fits all the spots in a frame. */
export function fittingLens(spots: Spot[], width: number, height: number): Lens {
  const [xs, ys] = [0, 1].map((axis) => {
    const low = spots.reduce((least, spot) => Math.min(least, spot[axis]), Infinity);
    const high = spots.reduce((most, spot) => Math.max(most, spot[axis]), -Infinity);
    return { middle: (low + high) / 2, span: Math.max(high - low, 1) };
  });
  const scale = Math.min((width - 2 * MARGIN) / xs.span, (height - 2 * MARGIN) / ys.span);
  return { scale, left: width / 2 - scale * xs.middle, top: height / 2 - scale * ys.middle };
}

export function onScreen([x, y]: Spot, { scale, left, top }: Lens): Spot {
  return [left + scale * x, top + scale * y];
}

/** The nearest case to a point on the screen, if any is within `reach` pixels. */
export function caseAt(
  { spots }: Scene,
  lens: Lens,
  [x, y]: Spot,
  reach: number,
): number | undefined {
  let nearest: number | undefined;
  let least = reach;
  spots.forEach((spot, index) => {
    const [ownX, ownY] = onScreen(spot, lens);
    const distance = Math.hypot(ownX - x, ownY - y);
    if (distance < least) [nearest, least] = [index, distance];
  });
  return nearest;
}
