import { caseTitle } from "@/lib/analyses/doctrine-space/result";
import { CHART_COLOURS, CHART_FONT, shorten } from "@/lib/ui/chart-style";
import { type Focus, type Lens, onScreen, type Scene, type Spot } from "./scene";

/** Past this many in view the dots are tiny, and squares draw several times faster than circles. */
const MOST_CIRCLES = 3000;
const PIXELS_FOR_A_LABEL = 36_000;
const LABELS_TRIED = 150;
const LABEL = { characters: 26, height: 16, fontSize: 12 };

type Pen = CanvasRenderingContext2D;

export function drawScene(pen: Pen, scene: Scene, lens: Lens, width: number, height: number): void {
  const { spots, groups, focus } = scene;
  const { scale, left, top } = lens;
  const isInView = (index: number): boolean => {
    const x = left + scale * spots[index][0];
    const y = top + scale * spots[index][1];
    return x >= 0 && x <= width && y >= 0 && y <= height;
  };
  const inView = scene.byFame.filter(isInView);
  const radius = Math.min(Math.max(0.13 * Math.sqrt((width * height) / inView.length), 0.9), 4.5);

  pen.clearRect(0, 0, width, height);
  if (focus) drawLinks(pen, focus, spots, lens);
  pen.globalAlpha = 0.85;
  for (const { colour, members } of groups.toReversed()) {
    pen.fillStyle = colour;
    for (const index of members) {
      if (!isInView(index)) continue;
      const x = left + scale * spots[index][0];
      const y = top + scale * spots[index][1];
      if (inView.length > MOST_CIRCLES)
        pen.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
      else pen.fill(circle([x, y], radius));
    }
  }
  pen.globalAlpha = 1;
  if (focus) drawFocus(pen, focus, lens);
  const named = [focus?.index ?? [], inView.slice(0, LABELS_TRIED)].flat();
  drawLabels(pen, scene, named, lens, [width, height]);
}

function circle([x, y]: Spot, radius: number): Path2D {
  const path = new Path2D();
  path.arc(x, y, radius, 0, 2 * Math.PI);
  return path;
}

function drawLinks(pen: Pen, { spot, linked }: Focus, spots: Spot[], lens: Lens): void {
  pen.strokeStyle = CHART_COLOURS.accentLight;
  pen.lineWidth = 1;
  for (const index of linked) {
    pen.beginPath();
    pen.moveTo(...onScreen(spot, lens));
    pen.lineTo(...onScreen(spots[index], lens));
    pen.stroke();
  }
}

function drawFocus(pen: Pen, { spot, radius }: Focus, lens: Lens): void {
  const centre = onScreen(spot, lens);
  pen.strokeStyle = CHART_COLOURS.ink;
  pen.lineWidth = 1;
  pen.setLineDash([4, 3]);
  pen.stroke(circle(centre, radius * lens.scale));
  pen.setLineDash([]);
  pen.lineWidth = 3;
  pen.stroke(circle(centre, 7));
}

/** Names the first of these cases that fit without touching. */
function drawLabels(
  pen: Pen,
  scene: Scene,
  indices: number[],
  lens: Lens,
  [width, height]: Spot,
): void {
  const taken: { x: number; y: number; half: number }[] = [];
  pen.font = `${LABEL.fontSize}px ${CHART_FONT.family}`;
  pen.textAlign = "center";
  pen.fillStyle = CHART_COLOURS.ink;
  pen.strokeStyle = "white";
  pen.lineJoin = "round";
  pen.lineWidth = 3;
  for (const index of indices) {
    if (taken.length * PIXELS_FOR_A_LABEL > width * height) return;
    const label = shorten(caseTitle(scene.cases[index]), LABEL.characters);
    const [x, y] = onScreen(scene.spots[index], lens);
    const half = pen.measureText(label).width / 2;
    const touches = taken.some(
      (other) =>
        Math.abs(other.x - x) < other.half + half + 20 &&
        Math.abs(other.y - y) < 2.5 * LABEL.height,
    );
    if (touches || x < half || x > width - half || y < 1.5 * LABEL.height) continue;
    taken.push({ x, y, half });
    pen.strokeText(label, x, y - 11);
    pen.fillText(label, x, y - 11);
  }
}
