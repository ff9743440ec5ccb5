import { selectRows, type SparseRows } from "../sparse-rows";
import type { LabelledCounts } from "./model";

/** Fixed, so that sums are taken in the same order on any number of threads. */
const SHARD_COUNT = 8;

export interface CellDocuments {
  cell: number;
  documents: number[];
  counts: SparseRows;
}

/** The cells that have documents, dealt into shards of about equal work. */
export function shardCells({
  counts,
  cells,
  regionCount,
  periodCount,
}: LabelledCounts): CellDocuments[][] {
  const members = Array.from({ length: regionCount * periodCount }, (): number[] => []);
  cells.forEach((cell, document) => members[cell].push(document));
  const filled = members
    .map((documents, cell) => ({
      cell,
      documents,
      counts: selectRows(counts, documents),
    }))
    .filter(({ documents }) => documents.length > 0)
    .sort((a, b) => b.documents.length - a.documents.length);

  const shards = filled.slice(0, SHARD_COUNT).map((): CellDocuments[] => []);
  const loads = shards.map(() => 0);
  for (const cell of filled) {
    const lightest = loads.indexOf(Math.min(...loads));
    shards[lightest].push(cell);
    loads[lightest] += cell.documents.length;
  }
  return shards;
}
