import { InputError } from "@/lib/errors";
import { optional, textColumn } from "@/lib/tables/columns";
import { readRecords } from "@/lib/tables/read-records";
import type { DataFile } from "../../analysis";
import { type Correction, correctionSchema } from "../correction";

const FIELDS = {
  action: textColumn("action"),
  court: optional(textColumn("court")),
  spelling: textColumn("spelling"),
  intoCourt: optional(textColumn("into court")),
  intoSpelling: optional(textColumn("into spelling")),
};

export async function readCorrections(files: DataFile[]): Promise<Correction[]> {
  const corrections = [];
  for (const file of files) {
    const { records, placeOf } = await readRecords(file, FIELDS, file.reading);
    for (const { row, values } of records) {
      const { data } = correctionSchema.safeParse({
        ...values,
        action: values.action.toLowerCase(),
      });
      if (!data || (data.action === "merge" && !data.intoSpelling)) {
        const cause = 'A correction is "split" and a spelling, or "merge" and two spellings.';
        throw new InputError("bad-cell", cause, { place: placeOf(row) });
      }
      corrections.push(data);
    }
  }
  return corrections;
}
