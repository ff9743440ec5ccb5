import type { DataFile } from "@/lib/analyses/analysis";
import { InputError } from "@/lib/errors";
import { remember } from "@/lib/multimap";
import { type Column, orBlank } from "@/lib/tables/columns";
import { labelKey } from "@/lib/tables/labels";
import { openRecords } from "@/lib/tables/read-records";
import { quoted } from "@/lib/tables/sheet";
import { codeColumn, refuseOver } from "./columns";
import { MAX_JUSTICES, MAX_VOTES } from "./limits";
import { asPublished } from "./published-database";

/** For each justice who sat: true with the majority, false in dissent, and undefined if neither. */
export type LineUp = Map<string, boolean | undefined>;
/** By `caseId`. */
export type Votes = Map<string, LineUp>;

const majorityCode = codeColumn("majority");

const majorityColumn: Column<boolean> = {
  ...majorityCode,
  reader(context) {
    const read = majorityCode.reader(context);
    return (cell) => {
      const code = read(cell);
      if (code === "1" || code === "2") return code === "2";
      const cause = `This cell holds ${quoted(cell)}, where 2 (with the majority), 1 (in dissent) or a blank is needed.`;
      throw new InputError("bad-cell", cause, { place: context.place() });
    };
  },
};

const FIELDS = {
  caseId: codeColumn("caseId"),
  justice: codeColumn("justiceName", "justice"),
  isInMajority: orBlank(majorityColumn),
};

export async function readVotes(file: DataFile): Promise<Votes> {
  const { batches, placeOf } = await openRecords(asPublished(file), FIELDS, file.reading);
  const votes: Votes = new Map();
  // Each justice keeps the first of their spellings.
  const justices = new Map<string, string>();
  let count = 0;
  for await (const batch of batches) {
    for (const { row, values } of batch) {
      const { caseId, isInMajority } = values;
      const justice = remember(justices, labelKey(values.justice), () => values.justice);
      const lineUp: LineUp = votes.get(caseId) ?? new Map();
      if (lineUp.has(justice) && lineUp.get(justice) !== isInMajority) {
        const cause = `An earlier row gives ${quoted(justice)} another vote in ${quoted(caseId)}. Each justice needs one vote a case, as in the Supreme Court Database's file by citation.`;
        throw new InputError("repeated-vote", cause, { place: placeOf(row) });
      }
      votes.set(caseId, lineUp.set(justice, isInMajority));
    }
    refuseOver(MAX_VOTES, (count += batch.length), "votes", file.name);
    refuseOver(MAX_JUSTICES, justices.size, "justices", file.name);
  }
  return votes;
}

/** Those who took a side, by name, so that the order of the file's rows changes nothing. */
export function sidesTaken(lineUp: LineUp | undefined): [justice: string, isInMajority: boolean][] {
  return [...(lineUp ?? [])]
    .filter((vote): vote is [string, boolean] => vote[1] !== undefined)
    .sort(([first], [second]) => (first < second ? -1 : 1));
}
