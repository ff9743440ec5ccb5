"use client";

import { plot, type PlotOptions } from "@observablehq/plot";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { CHART_FONT } from "./chart-style";

interface ChartProps {
  /** What the chart shows, for those who can't see it. */
  label: string;
  options(width: number): PlotOptions;
  /** Offers the chart as an SVG file of this name, without its ending. */
  downloadAs?: string;
  caption?: ReactNode;
}

/** Every chart is drawn here. Label marks directly: Plot's legends need inline style sheets. */
export function Chart({ label, options, downloadAs, caption }: ChartProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(Math.floor(entry.contentRect.width)));
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width > 0) frame.current!.replaceChildren(draw({ width, ...options(width) }));
  }, [options, width]);

  return (
    <figure className="break-inside-avoid space-y-2">
      <div
        ref={frame}
        role="img"
        aria-label={label}
        className="[&_svg]:h-auto [&_svg]:max-w-full [&_svg]:overflow-visible"
      />
      {(caption || downloadAs) && (
        <figcaption className="text-muted max-w-prose text-sm">
          {caption}{" "}
          {downloadAs && (
            <button
              type="button"
              className="button-link"
              onClick={() => downloadChart({ width, ...options(width) }, downloadAs)}
            >
              Download chart (SVG)
            </button>
          )}
        </figcaption>
      )}
    </figure>
  );
}

export function downloadChart(options: PlotOptions, name: string): void {
  const svg = new XMLSerializer().serializeToString(draw(options));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  link.download = `${name}.svg`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function draw(options: PlotOptions): Element {
  const plain = { labelArrow: "none" } as const;
  const chart = plot({ ...options, x: { ...plain, ...options.x }, y: { ...plain, ...options.y } });
  // The content security policy forbids the style sheet that Plot puts in each chart.
  chart.querySelectorAll("style").forEach((sheet) => sheet.remove());
  chart.style.setProperty("--plot-background", "white");
  chart.setAttribute("font-family", CHART_FONT.family);
  chart.setAttribute("font-size", String(CHART_FONT.size));
  // Plot names its groups of marks, which ARIA allows only on elements with a role.
  chart.querySelectorAll("[aria-label]").forEach((group) => group.removeAttribute("aria-label"));
  return chart;
}
