import type { MatterGrant } from "../access/grant";
import { changeMatter } from "../matters/change-matter";
import { type GridCell, writeGrid } from "./write-grid";

export interface CellEdit extends GridCell {
  /** What the cell held when the user changed it. */
  was: number | null;
}

/**
 * Saves each edit whose cell nobody else has changed meanwhile. Gives back the other cells as they
 * now stand, so that the user chooses and neither edit is lost in silence.
 */
export function saveCells(
  grant: MatterGrant<"ballots.enter">,
  edits: CellEdit[],
): Promise<GridCell[]> {
  const keyOf = ({ raterId, ratedId }: Omit<GridCell, "score">): string => `${raterId}>${ratedId}`;
  return changeMatter(grant, async (change) => {
    const rows = await change.db.enteredScore.findMany({
      where: {
        matterId: change.matter.id,
        raterId: { in: [...new Set(edits.map(({ raterId }) => raterId))] },
      },
      omit: { matterId: true },
    });
    const stored = new Map(rows.map((row) => [keyOf(row), row.score]));

    const accepted: GridCell[] = [];
    const conflicts: GridCell[] = [];
    for (const { was, ...cell } of new Map(edits.map((edit) => [keyOf(edit), edit])).values()) {
      const present = stored.get(keyOf(cell)) ?? null;
      if (present === cell.score) continue;
      if (present === was) accepted.push(cell);
      else conflicts.push({ ...cell, score: present });
    }
    await writeGrid(change, accepted);
    return conflicts;
  });
}
