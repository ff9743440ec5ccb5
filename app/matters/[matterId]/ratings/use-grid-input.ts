import {
  type ChangeEvent,
  type ClipboardEvent,
  type ComponentProps,
  type KeyboardEvent,
  useRef,
  useState,
} from "react";
import { parseScore } from "@/lib/fees/reading/parse-score";
import type { Position } from "./grid-model";
import type { GridStore } from "./grid-store";
import { afterKey, clamp, pastedCells, type Selection, selectedRows, single } from "./selection";

const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];

interface GridInput {
  selection: Selection;
  /** True while the arrows move within the cell's text, or that text is being typed. */
  isEditing: boolean;
  select(position: Position, extend: boolean): void;
  inputProps: ComponentProps<"input">;
}

/** What keys and the clipboard do in the one input that floats over the active cell. */
export function useGridInput(store: GridStore, onPasteTable: (text: string) => void): GridInput {
  const { model } = store;
  const size = { rows: model.grid.raters.length, columns: model.grid.firmCount };
  const [chosen, setChosen] = useState(single({ row: 0, column: 1 }));
  const [typing, setTyping] = useState<{ text: string; scoreBefore: number | null } | null>(null);
  const [hasCaret, setHasCaret] = useState(false);
  const tabLeaves = useRef(false);
  const selection = { active: clamp(chosen.active, size), corner: clamp(chosen.corner, size) };
  const { active } = selection;

  function move(to: Selection): void {
    setChosen(to);
    setTyping(null);
    setHasCaret(false);
  }

  function onChange({ target: { value: text } }: ChangeEvent<HTMLInputElement>): void {
    const scoreBefore = typing ? typing.scoreBefore : model.scoreAt(active);
    if (typing) store.retype({ ...active, text }, scoreBefore);
    else store.edit([{ ...active, text }]);
    setTyping({ text, scoreBefore });
  }

  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    const { key } = event;
    const leaves = key === "Tab" && tabLeaves.current;
    if (key !== "Shift") tabLeaves.current = key === "Escape";
    if (leaves || (hasCaret && CARET_KEYS.includes(key))) return;

    const next = afterKey(selection, event, size);
    if (next) {
      move(next);
    } else if (key === "F2") {
      setHasCaret(true);
      event.currentTarget.selectionStart = event.currentTarget.value.length;
    } else if (key === "Escape") {
      if (typing) store.undo();
      move(single(active));
    } else if (key === "z" && (event.ctrlKey || event.metaKey)) {
      move(single(store.undo() ?? active));
    } else if ((key === "Delete" || key === "Backspace") && !typing && !hasCaret) {
      store.edit(
        selectedRows(selection)
          .flat()
          .map((position) => ({ ...position, text: "" })),
      );
    } else {
      return;
    }
    event.preventDefault();
  }

  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    const text = event.clipboardData.getData("text/plain");
    const cells = pastedCells(text, selection, size);
    const isName = (cell: string): boolean =>
      /\p{L}/u.test(cell) && parseScore(cell).kind === "invalid";
    // A block with headings goes to the file reader, which matches it to the roster by name.
    if (text.split("\n")[0].split("\t").filter(isName).length > 1 || !cells)
      return onPasteTable(text);
    store.edit(cells);
    move({ active: cells[0], corner: cells.at(-1)! });
  }

  function onCopy(event: ClipboardEvent): void {
    event.preventDefault();
    const lines = selectedRows(selection).map((row) =>
      row.map((cell) => model.textAt(cell)).join("\t"),
    );
    event.clipboardData.setData("text/plain", lines.join("\n"));
  }

  return {
    selection,
    isEditing: typing !== null || hasCaret,
    select: (position, extend) => move(extend ? { active, corner: position } : single(position)),
    inputProps: {
      value: typing?.text ?? model.textAt(active),
      onChange,
      onKeyDown,
      onPaste,
      onCopy,
      onDoubleClick: () => setHasCaret(true),
      onBlur: () => move(selection),
    },
  };
}
