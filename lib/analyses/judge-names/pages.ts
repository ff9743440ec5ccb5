import type { Attachment } from "../findings";
import { type Case, CaseIds } from "./cases";
import type { Judge, Spelling } from "./directory";

import type { Docket } from "./reading/docket";
import type { Study } from "./result-tables";

const CHARACTERS_IN_A_FILE = 500_000;

/** Start, end and judge. */
export type Highlight = [number, number, string | null];

export interface ShownEntry {
  caseId: string;
  entry: number;
  date: string;
  text: string;
  names: Highlight[];
  /** For an order: who made it, if the entry says. */
  madeBy?: string | null;
}

export interface ShownCase extends Pick<Case, "id" | "caseName"> {
  header: { role: string; text: string; judgeId: string | null }[];
  judgeIds: string[];
  /** The numbers of the files `entries-N.json` that have its entries. */
  files: number[];
}

/** The file `directory.json`. */
export interface Directory {
  judges: Judge[];
  unresolved: Spelling[];
  corrections: Study["corrections"];
  cases: ShownCase[];
}

/** A third reading, for the page alone: it cuts the text into files small enough to fetch. */
export async function* pageFiles(
  dockets: AsyncIterable<Docket>,
  cases: Case[],
  directory: Omit<Directory, "cases">,
): AsyncGenerator<Attachment> {
  const ids = new CaseIds();
  const states = new Map(
    cases.map((own) => [own.id, { own, files: new Set<number>(), entry: 0, mention: 0, order: 0 }]),
  );
  let entries: ShownEntry[] = [];
  let characters = 0;
  let file = 0;
  for await (const docket of dockets) {
    const state = states.get(ids.of(docket))!;
    const { id: caseId, mentions, orders } = state.own;
    for (const { date, text } of docket.entries) {
      const entry = state.entry++;
      const names: Highlight[] = [];
      for (
        let next;
        (next = mentions[state.mention]) && (next.entry ?? -1) <= entry;
        state.mention++
      ) {
        if (next.entry === entry) names.push([next.start, next.end, next.judgeId]);
      }
      const order = orders[state.order]?.entry === entry ? orders[state.order++] : undefined;
      entries.push({
        caseId,
        entry,
        date,
        text,
        names,
        madeBy: order && (order.maker?.judgeId ?? null),
      });
      state.files.add(file);
      characters += text.length + 100;
      if (characters < CHARACTERS_IN_A_FILE) continue;
      yield { name: `entries-${file++}.json`, value: entries };
      entries = [];
      characters = 0;
    }
  }
  yield { name: `entries-${file}.json`, value: entries };

  const shown = [...states.values()].map(
    ({ own: { id, caseName, mentions }, files }): ShownCase => ({
      id,
      caseName,
      header: mentions
        .filter(({ field }) => field)
        .map(({ field, text, judgeId }) => ({
          role: field === "assignedTo" ? "Assigned to" : "Referred to",
          text,
          judgeId,
        })),
      judgeIds: [...new Set(mentions.flatMap(({ judgeId }) => judgeId ?? []))],
      files: [...files],
    }),
  );
  yield { name: "directory.json", value: { ...directory, cases: shown } satisfies Directory };
}
