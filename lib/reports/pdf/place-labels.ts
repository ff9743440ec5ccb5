interface Point {
  x: number;
  y: number;
}

interface Box {
  left: number;
  middle: number;
  width: number;
}

const LINE_HEIGHT = 9;
const GAP = 7;
/** In lines from the point, nearest first. */
const OFFSETS = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6];

/**
 * Puts each label as near its point as it can go without covering a point or another label.
 * One with no such place is left out: the text beside the chart names them all.
 */
export function placeLabels<Label extends Point & { width: number }>(
  labels: Label[],
  points: Point[],
  frame: { left: number; right: number; top: number; bottom: number },
): (Label & Box)[] {
  const placed: (Label & Box)[] = [];
  const isFree = ({ left, middle, width }: Box): boolean => {
    const covers = (from: number, to: number, y: number, height: number): boolean =>
      to > left && from < left + width && Math.abs(y - middle) < height;
    return (
      left >= frame.left &&
      left + width <= frame.right &&
      middle > frame.top &&
      middle < frame.bottom - LINE_HEIGHT / 2 &&
      !points.some(({ x, y }) => covers(x - 3, x + 3, y, GAP)) &&
      !placed.some((other) =>
        covers(other.left, other.left + other.width, other.middle, LINE_HEIGHT),
      )
    );
  };
  for (const label of labels) {
    const { x, y, width } = label;
    const box = OFFSETS.flatMap((offset) =>
      [x + GAP, x - GAP - width].map((left) => ({ left, middle: y + offset * LINE_HEIGHT, width })),
    ).find(isFree);
    if (box) placed.push({ ...label, ...box });
  }
  return placed;
}
