import {
  type MouseEvent,
  type ReactNode,
  useLayoutEffect,
  useRef,
  useState,
  useSyncExternalStore,
} from "react";
import { useIsLive } from "@/lib/ui/use-action";
import type { Position } from "./grid-model";
import type { GridStore } from "./grid-store";
import { isSelected, span } from "./selection";
import { useGridInput } from "./use-grid-input";

const CELL = { width: 84, height: 34 };
const HEAD = { width: 150, height: 56 };
/** Only the cells in view, and a few around them, are in the page. */
const IN_VIEW = { rows: 24, columns: 17 };
const MARGIN = 2;

const HEADING = "bg-wash border-rule sticky border-r border-b px-2 text-sm font-semibold";

interface RatingGridProps {
  store: GridStore;
  onPasteTable(text: string): void;
}

export function RatingGrid({ store, onPasteTable }: RatingGridProps): ReactNode {
  useSyncExternalStore(store.subscribe, store.getVersion, store.getVersion);
  const { model } = store;
  const { raters, firmCount } = model.grid;
  const { selection, isEditing, select, inputProps } = useGridInput(store, onPasteTable);
  const { active } = selection;
  const [first, setFirst] = useState<Position>({ row: 0, column: 0 });
  const input = useRef<HTMLInputElement>(null);
  const isLive = useIsLive();

  useLayoutEffect(() => {
    if (document.activeElement !== input.current || isEditing) return;
    input.current?.select();
    input.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [active.row, active.column, isEditing, inputProps.value]);

  const shown = (start: number, count: number, total: number): number[] =>
    span(
      Math.max(0, Math.min(start, total - 1) - MARGIN),
      Math.min(total - 1, start + count - MARGIN),
    );
  const rows = shown(first.row, IN_VIEW.rows, raters.length);
  const columns = shown(first.column, IN_VIEW.columns, firmCount);
  const indent = { marginLeft: columns[0] * CELL.width };

  function press(event: MouseEvent, position: Position): void {
    event.preventDefault();
    input.current?.focus({ preventScroll: true });
    select(position, event.shiftKey);
  }

  function shade(position: Position): string {
    if (model.hasProblem(position)) return "bg-fault-wash text-fault font-semibold";
    if (isSelected(selection, position)) return "bg-accent-wash";
    return position.row === position.column || raters[position.row].isSealed ? "bg-wash" : "";
  }

  return (
    <div
      className="border-edge max-h-[min(70vh,680px)] w-fit max-w-full overflow-auto rounded border bg-white"
      style={{ scrollPaddingTop: HEAD.height, scrollPaddingLeft: HEAD.width }}
      onScroll={({ currentTarget: { scrollTop, scrollLeft } }) =>
        setFirst({
          row: Math.floor(scrollTop / CELL.height),
          column: Math.floor(scrollLeft / CELL.width),
        })
      }
    >
      <div
        className="relative isolate"
        style={{
          width: HEAD.width + firmCount * CELL.width,
          height: HEAD.height + raters.length * CELL.height,
        }}
      >
        <div
          role="table"
          aria-label="Ratings"
          aria-rowcount={raters.length + 1}
          aria-colcount={firmCount + 1}
          className="h-full select-none"
        >
          <div
            role="row"
            aria-rowindex={1}
            className="sticky top-0 z-30 flex"
            style={{ height: HEAD.height, marginBottom: rows[0] * CELL.height }}
          >
            <div
              role="columnheader"
              className={`${HEADING} text-muted left-0 z-10 shrink-0 content-center`}
              style={{ width: HEAD.width }}
            >
              Rater ↓ Rated →
            </div>
            {columns.map((column, index) => (
              <div
                key={column}
                role="columnheader"
                aria-colindex={column + 2}
                title={raters[column].name}
                className={`${HEADING} shrink-0 content-center px-1! text-center leading-tight ${column === active.column ? "text-accent" : ""}`}
                style={{ width: CELL.width, ...(index === 0 && indent) }}
              >
                <span className="line-clamp-2 wrap-anywhere">{raters[column].name}</span>
              </div>
            ))}
          </div>
          {rows.map((row) => (
            <div
              key={row}
              role="row"
              aria-rowindex={row + 2}
              className="flex"
              style={{ height: CELL.height }}
            >
              <div
                role="rowheader"
                title={raters[row].name}
                className={`${HEADING} left-0 z-20 shrink-0 content-center truncate ${row === active.row ? "text-accent" : ""} ${raters[row].isNeutral ? "italic" : ""}`}
                style={{ width: HEAD.width }}
              >
                {raters[row].name}
              </div>
              {columns.map((column, index) => (
                <div
                  key={column}
                  role="cell"
                  aria-colindex={column + 2}
                  className={`border-rule shrink-0 cursor-cell content-center truncate border-r border-b px-2 text-right ${shade({ row, column })}`}
                  style={{ width: CELL.width, ...(index === 0 && indent) }}
                  onMouseDown={(event) => press(event, { row, column })}
                  onMouseEnter={(event) => event.buttons === 1 && select({ row, column }, true)}
                >
                  {raters[row].isSealed ? (
                    <span className="text-muted text-xs">sealed</span>
                  ) : (
                    model.textAt({ row, column })
                  )}
                </div>
              ))}
            </div>
          ))}
        </div>
        <input
          {...inputProps}
          ref={input}
          aria-label={`Rating of ${raters[active.column].name} by ${raters[active.row].name}`}
          aria-describedby="grid-keys"
          aria-invalid={model.hasProblem(active)}
          readOnly={!isLive || raters[active.row].isSealed}
          inputMode="decimal"
          autoComplete="off"
          onFocus={(event) => event.target.select()}
          className="border-accent aria-invalid:bg-fault-wash absolute z-10 border-2 bg-white px-1.5 text-right outline-offset-0"
          style={{
            ...CELL,
            left: HEAD.width + active.column * CELL.width,
            top: HEAD.height + active.row * CELL.height,
          }}
        />
      </div>
    </div>
  );
}
