import type { ReactNode } from "react";
import { plural } from "@/lib/plural";
import { Callout } from "@/lib/ui/callout";
import type { CellProblem } from "./grid-model";
import type { GridStore } from "./grid-store";

const MOST_LISTED = 8;

export function CellProblems({
  store,
  problems,
}: {
  store: GridStore;
  problems: CellProblem[];
}): ReactNode {
  if (problems.length === 0) return null;
  const { raters } = store.model.grid;
  const keepSaved = (cells: CellProblem[]): void =>
    store.edit(cells.map((cell) => ({ ...cell, text: String(store.model.scoreAt(cell) ?? "") })));

  return (
    <Callout tone="fault" title={`${plural(problems.length, "cell is", "cells are")} not saved`}>
      <ul className="space-y-1">
        {problems.slice(0, MOST_LISTED).map((problem) => (
          <li key={`${problem.row} ${problem.column}`}>
            Row {problem.row + 1} ({raters[problem.row].name}), column {problem.column + 1} (
            {raters[problem.column].name}): {problem.message}{" "}
            {problem.kind === "conflict" && (
              <button className="button-link" onClick={() => store.edit([problem])}>
                Use mine
              </button>
            )}
          </li>
        ))}
      </ul>
      <button className="button-link" onClick={() => keepSaved(problems)}>
        Keep what is saved
      </button>
    </Callout>
  );
}
