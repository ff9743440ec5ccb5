import type { Position, TypedCell } from "./grid-model";

/** `active` takes the typing. The block runs from it to `corner`. */
export interface Selection {
  active: Position;
  corner: Position;
}

export interface Size {
  rows: number;
  columns: number;
}

interface Key {
  key: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  metaKey: boolean;
}

const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

export function single(position: Position): Selection {
  return { active: position, corner: position };
}

export function clamp({ row, column }: Position, size: Size): Position {
  return {
    row: Math.max(0, Math.min(row, size.rows - 1)),
    column: Math.max(0, Math.min(column, size.columns - 1)),
  };
}

/** Where a key leads, as in a spreadsheet. Null for any other key, and for Tab off either end. */
export function afterKey({ active, corner }: Selection, event: Key, size: Size): Selection | null {
  const { key, shiftKey } = event;
  const leap = event.ctrlKey || event.metaKey ? size.rows + size.columns : 1;
  const step = shiftKey ? -1 : 1;
  if (key in ARROWS) {
    const from = shiftKey ? corner : active;
    const [rows, columns] = ARROWS[key];
    const to = clamp({ row: from.row + rows * leap, column: from.column + columns * leap }, size);
    return shiftKey ? { active, corner: to } : single(to);
  }
  if (key === "Enter") return single(clamp({ ...active, row: active.row + step }, size));
  if (key === "Home" || key === "End") {
    const edge = key === "Home" ? 0 : Infinity;
    return single(clamp({ row: leap > 1 ? edge : active.row, column: edge }, size));
  }
  if (key !== "Tab") return null;
  const index = active.row * size.columns + active.column + step;
  if (index < 0 || index >= size.rows * size.columns) return null;
  return single({ row: Math.floor(index / size.columns), column: index % size.columns });
}

export function span(first: number, last: number): number[] {
  const start = Math.min(first, last);
  return Array.from({ length: Math.abs(last - first) + 1 }, (_, offset) => start + offset);
}

export function selectedRows({ active, corner }: Selection): Position[][] {
  const columns = span(active.column, corner.column);
  return span(active.row, corner.row).map((row) => columns.map((column) => ({ row, column })));
}

export function isSelected({ active, corner }: Selection, { row, column }: Position): boolean {
  const within = (value: number, one: number, other: number): boolean =>
    (value - one) * (value - other) <= 0;
  return within(row, active.row, corner.row) && within(column, active.column, corner.column);
}

/** A spreadsheet's clipboard text as cells from the selection's top left. Null if it runs off the grid. */
export function pastedCells(text: string, selection: Selection, size: Size): TypedCell[] | null {
  const lines = text
    .replace(/\r?\n$/, "")
    .split(/\r?\n/)
    .map((line) => line.split("\t"));
  const targets = selectedRows(selection).flat();
  if (lines.length === 1 && lines[0].length === 1) {
    return targets.map((position) => ({ ...position, text: lines[0][0] }));
  }
  const { row, column } = targets[0];
  if (row + lines.length > size.rows || lines.some((line) => column + line.length > size.columns))
    return null;
  return lines.flatMap((line, down) =>
    line.map((text, across) => ({ row: row + down, column: column + across, text })),
  );
}
