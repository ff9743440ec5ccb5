import type { DataFile } from "@/lib/analyses/analysis";
import { InputError } from "@/lib/errors";
import { openSheets } from "@/lib/tables/open-sheets";
import { peek } from "@/lib/tables/peek";
import { openRecords } from "@/lib/tables/read-records";
import type { Row } from "@/lib/tables/sheet";
import { codeColumn, refuseOver } from "./columns";
import { MAX_CITATIONS } from "./limits";

export interface Citation {
  citing: string;
  cited: string;
}

const FIELDS = {
  citing: codeColumn("citing", "citing case", "from", "source"),
  cited: codeColumn("cited", "cited case", "to", "target"),
};

/** A table with a header, or Fowler and Jeon's list: two numbers a line, the citing case's first. */
export async function readCitations(file: DataFile): Promise<Citation[]> {
  const [sheet] = await openSheets(file, file.reading.limits);
  const { head, all } = await peek(sheet.batches, 1);
  const [firstRow] = head.flat();
  const citations: Citation[] = [];
  const refuseTooMany = (): void =>
    refuseOver(MAX_CITATIONS, citations.length, "citations", file.name);

  if (firstRow && numberPair(firstRow)) {
    for await (const rows of all) {
      for (const row of rows) citations.push(numberPair(row) ?? refuseLine(row, file.name));
      refuseTooMany();
    }
    return citations;
  }
  await all.return();
  for await (const batch of (await openRecords(file, FIELDS, file.reading)).batches) {
    for (const { values } of batch) citations.push(values);
    refuseTooMany();
  }
  return citations;
}

function numberPair({ cells }: Row): Citation | undefined {
  const match = /^(\d+)\s+(\d+)$/.exec(cells.join(" "));
  return match ? { citing: match[1], cited: match[2] } : undefined;
}

function refuseLine({ number }: Row, file: string): never {
  const cause = "Without a header, each line needs two numbers: the citing case and the cited.";
  throw new InputError("bad-cell", cause, { place: { file, row: number } });
}
