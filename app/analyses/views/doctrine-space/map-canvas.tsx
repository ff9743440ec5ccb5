import { pointer, select, type Selection } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { caseTitle } from "@/lib/analyses/doctrine-space/result";
import { downloadMap } from "./download-map";
import { drawScene } from "./draw-scene";
import { caseAt, fittingLens, type Lens, onScreen, type Scene, type Spot } from "./scene";

const MOST_ZOOM = 400;
const ZOOM_STEP = 1.6;
const PAN_PIXELS = 60;
const REACH_PIXELS = 14;
const PANS = new Map<string, Spot>([
  ["ArrowLeft", [1, 0]],
  ["ArrowRight", [-1, 0]],
  ["ArrowUp", [0, 1]],
  ["ArrowDown", [0, -1]],
]);
const ZOOMS = new Map([
  ["+", ZOOM_STEP],
  ["=", ZOOM_STEP],
  ["-", 1 / ZOOM_STEP],
]);

interface MapCanvasProps {
  scene: Scene;
  onPick(index: number | undefined): void;
}

export function MapCanvas({ scene, onPick }: MapCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [[width, height], setSize] = useState([0, 0]);
  const [zoomer] = useState(() =>
    zoom<HTMLCanvasElement, unknown>().scaleExtent([1, MOST_ZOOM]).clickDistance(4),
  );
  const whole = useMemo(
    () => fittingLens(scene.spots, width, height),
    [scene.spots, width, height],
  );
  const target = (): Selection<HTMLCanvasElement, unknown, null, undefined> =>
    select(canvas.current!);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize([contentRect.width, contentRect.height]),
    );
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const element = canvas.current!;
    element.width = width * devicePixelRatio;
    element.height = height * devicePixelRatio;
    const pen = element.getContext("2d")!;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const draw = (): void => drawScene(pen, scene, zoomed(whole, element), width, height);
    let frame = 0;
    zoomer
      .translateExtent([
        [0, 0],
        [width, height],
      ])
      .on("zoom", () => {
        cancelAnimationFrame(frame);
        frame = requestAnimationFrame(draw);
      });
    select(element).call(zoomer);
    draw();
    return () => cancelAnimationFrame(frame);
  }, [scene, whole, width, height, zoomer]);

  const focusSpot = scene.focus?.spot;
  useEffect(() => {
    if (!focusSpot) return;
    const [x, y] = onScreen(focusSpot, zoomed(whole, canvas.current!));
    const isInView = x >= 0 && x <= width && y >= 0 && y <= height;
    if (!isInView) zoomer.translateTo(select(canvas.current!), ...onScreen(focusSpot, whole));
  }, [focusSpot, whole, width, height, zoomer]);

  function zoomBy(factor: number): void {
    if (focusSpot) zoomer.translateTo(target(), ...onScreen(focusSpot, whole));
    zoomer.scaleBy(
      target(),
      factor,
      focusSpot && onScreen(focusSpot, zoomed(whole, canvas.current!)),
    );
  }

  function caseUnder(event: MouseEvent<HTMLCanvasElement>): number | undefined {
    return caseAt(scene, zoomed(whole, event.currentTarget), pointer(event), REACH_PIXELS);
  }

  function hover(event: MouseEvent<HTMLCanvasElement>): void {
    const index = caseUnder(event);
    event.currentTarget.title = index === undefined ? "" : caseTitle(scene.cases[index]);
    event.currentTarget.style.cursor = index === undefined ? "grab" : "pointer";
  }

  function press(event: KeyboardEvent): void {
    const [pan, factor] = [PANS.get(event.key), ZOOMS.get(event.key)];
    if (event.ctrlKey || event.metaKey || event.altKey || !(pan || factor)) return;
    event.preventDefault();
    const step = PAN_PIXELS / zoomTransform(canvas.current!).k;
    if (pan) zoomer.translateBy(target(), pan[0] * step, pan[1] * step);
    else zoomBy(factor!);
  }

  return (
    <div className="space-y-2">
      <canvas
        ref={canvas}
        role="application"
        tabIndex={0}
        aria-label="Map of the cases. Plus and minus zoom, and the arrow keys move. To pick a case, search for it."
        className="border-rule block aspect-square max-h-[75vh] w-full border bg-white sm:aspect-[4/3]"
        onClick={(event) => onPick(caseUnder(event))}
        onMouseMove={hover}
        onKeyDown={press}
      />
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2 print:hidden">
        <button type="button" className="button-quiet" onClick={() => zoomBy(ZOOM_STEP)}>
          Zoom in
        </button>
        <button type="button" className="button-quiet" onClick={() => zoomBy(1 / ZOOM_STEP)}>
          Zoom out
        </button>
        <button
          type="button"
          className="button-quiet"
          onClick={() => zoomer.transform(target(), zoomIdentity)}
        >
          Whole map
        </button>
        <button type="button" className="button-link text-sm" onClick={() => downloadMap(scene)}>
          Download chart (SVG)
        </button>
      </div>
    </div>
  );
}

function zoomed({ scale, left, top }: Lens, canvas: HTMLCanvasElement): Lens {
  const { k, x, y } = zoomTransform(canvas);
  return { scale: k * scale, left: k * left + x, top: k * top + y };
}
