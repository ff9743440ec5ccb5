"use client";

import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { SelectField } from "@/lib/ui/fields";
import { useIsLive } from "@/lib/ui/use-action";
import { Legend } from "./legend";
import { depthOfNames, Names } from "./names";
import { leastCounted, nextRating, type RatingMatrix, type Square } from "./rating-matrix";
import { SquareDetails } from "./square-details";
import { Squares } from "./squares";

/** With more firms than this, the map opens as a whole, without names. */
const MOST_NAMED_AT_FIRST = 40;

/** In pixels: what the squares can take up beside the names and the details, on a laptop. */
const COMFORTABLE_WIDTH = 530;

const STEPS = new Map<string, Square>([
  ["ArrowUp", { row: -1, column: 0 }],
  ["ArrowDown", { row: 1, column: 0 }],
  ["ArrowLeft", { row: 0, column: -1 }],
  ["ArrowRight", { row: 0, column: 1 }],
]);

interface HeatMapProps {
  matrix: RatingMatrix;
  accountPath: string;
}

export function HeatMap({ matrix, accountPath }: HeatMapProps): ReactNode {
  const { firms, raters } = matrix;
  const isLive = useIsLive();
  const [chosen, setChosen] = useState(() => leastCounted(matrix));
  const [isNamed, setIsNamed] = useState(firms.length <= MOST_NAMED_AT_FIRST);
  const frame = useRef<HTMLDivElement>(null);
  const cursor = useRef<SVGRectElement>(null);
  const side = Math.max(20, Math.min(40, Math.floor(COMFORTABLE_WIDTH / firms.length)));

  useEffect(() => {
    if (isNamed) reveal(cursor.current!, frame.current!, matrix);
  }, [chosen, isNamed, matrix]);

  function move(event: KeyboardEvent): void {
    const step = STEPS.get(event.key);
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    setChosen(nextRating(matrix, chosen, step));
  }

  const picker = (label: string, axis: keyof Square, names: { name: string }[]): ReactNode => (
    <SelectField
      label={label}
      disabled={!isLive}
      value={chosen[axis]}
      onChange={({ target }) => setChosen({ ...chosen, [axis]: Number(target.value) })}
    >
      {names.map(({ name }, index) => (
        <option key={name} value={index}>
          {name}
        </option>
      ))}
    </SelectField>
  );
  const squares = { matrix, chosen, cursorRef: cursor, onChoose: setChosen };

  return (
    <div className="grid items-start gap-6 xl:grid-cols-[minmax(0,1fr)_17rem]">
      <div className="min-w-0 space-y-3">
        <p className="text-muted text-sm print:hidden">
          The arrow keys move from one rating to the next.{" "}
          <button
            type="button"
            className="button-link"
            disabled={!isLive}
            onClick={() => setIsNamed(!isNamed)}
          >
            {isNamed ? "Fit the whole map, without names" : "Enlarge the map, with names"}
          </button>
        </p>
        <div
          ref={frame}
          role="application"
          aria-label="Map of the ratings. The arrow keys move from one rating to the next."
          tabIndex={0}
          onKeyDown={move}
          className={`border-rule border ${isNamed ? "max-h-[85vh] w-fit max-w-full overflow-auto print:max-h-none" : ""}`}
        >
          {isNamed ? (
            <div className="grid w-max grid-cols-[auto_auto] pr-0.5 pb-0.5">
              <div className="bg-paper sticky top-0 left-0 z-20" />
              <Names
                names={firms}
                along="columns"
                side={side}
                chosen={chosen.column}
                className="bg-paper sticky top-0 z-10"
              />
              <Names
                names={raters}
                along="rows"
                side={side}
                chosen={chosen.row}
                className="bg-paper sticky left-0 z-10"
              />
              <Squares {...squares} side={side} />
            </div>
          ) : (
            <Squares {...squares} />
          )}
        </div>
        <Legend />
      </div>
      <div className="card space-y-4 sm:p-4 xl:sticky xl:top-4">
        <div className="grid gap-3 sm:max-xl:grid-cols-2 print:hidden">
          {picker("Rater", "row", raters)}
          {picker("Firm rated", "column", firms)}
        </div>
        <SquareDetails matrix={matrix} square={chosen} accountPath={accountPath} />
      </div>
    </div>
  );
}

/** Scrolls the map, and not the page, until the square is clear of the names that stay in view. */
function reveal(square: Element, frame: Element, { firms, raters }: RatingMatrix): void {
  const inner = square.getBoundingClientRect();
  const outer = frame.getBoundingClientRect();
  const distance = (start: number, end: number, least: number, most: number): number =>
    Math.min(start - least, 0) || Math.max(end - most, 0);
  frame.scrollBy(
    distance(
      inner.left,
      inner.right,
      outer.left + depthOfNames(raters),
      outer.left + frame.clientWidth,
    ),
    distance(
      inner.top,
      inner.bottom,
      outer.top + depthOfNames(firms),
      outer.top + frame.clientHeight,
    ),
  );
}
