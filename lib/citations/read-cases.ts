import type { DataFile } from "@/lib/analyses/analysis";
import { InputError } from "@/lib/errors";
import {
  type Column,
  countColumn,
  dateColumn,
  optional,
  orBlank,
  textColumn,
} from "@/lib/tables/columns";
import { openRecords, type Values } from "@/lib/tables/read-records";
import { quoted } from "@/lib/tables/sheet";
import { codeColumn, refuseOver } from "./columns";
import { MAX_CASES } from "./limits";
import { asPublished } from "./published-database";

const code = (...names: string[]): Column<string | undefined> => optional(codeColumn(...names));

/** What is known of a case before it is decided. The codes are the Supreme Court Database's. */
const FACTS = {
  issueArea: code("issueArea"),
  issue: code("issue"),
  petitioner: code("petitioner"),
  respondent: code("respondent"),
  caseSource: code("caseSource"),
  lcDisposition: code("lcDisposition"),
  lcDispositionDirection: code("lcDispositionDirection"),
  lcDisagreement: code("lcDisagreement"),
  certReason: code("certReason"),
  docket: code("docket"),
};

const FIELDS = {
  ...FACTS,
  caseId: orBlank(codeColumn("caseId", "id", "fowlerId")),
  fowlerId: code("fowlerId"),
  name: optional(textColumn("caseName", "parties", "name")),
  usCite: optional(textColumn("usCite", "usid")),
  term: optional(countColumn("term", "year")),
  date: optional(dateColumn("dateDecision", "date")),
  direction: code("decisionDirection"),
  partyWinning: code("partyWinning"),
};

export type Facts = Partial<Values<typeof FACTS>>;

export interface Case extends Partial<Values<typeof FIELDS>> {
  /** Its `caseId`, unless some cases of the file have only a `fowlerId`. */
  id: string;
}

type Field = keyof typeof FIELDS;

/** A case may have several rows, as it has one for each justice in the Supreme Court Database. */
export async function readCases(file: DataFile, required: Field[] = []): Promise<Case[]> {
  const demanded = required.map((key) => [key, { ...FIELDS[key], mayBeAbsent: false }]);
  const fields: typeof FIELDS = { ...FIELDS, ...Object.fromEntries(demanded) };
  const { batches, placeOf } = await openRecords(asPublished(file), fields, file.reading);
  const cases = new Map<string, Values<typeof FIELDS>>();
  for await (const batch of batches) {
    for (const { row, values } of batch) {
      const id = values.fowlerId ?? values.caseId;
      if (id === undefined) {
        const place = placeOf(row, FIELDS.caseId);
        throw new InputError("bad-cell", "This case has no id.", { place });
      }
      const key = `${values.caseId ?? ""}\n${values.fowlerId ?? ""}`;
      const earlier = cases.get(key) ?? values;
      if (!isSameDecision(earlier, values)) {
        const cause = `An earlier row gives ${quoted(values.caseId ?? id)} another term, date or winner.`;
        throw new InputError("repeated-case", cause, { place: placeOf(row) });
      }
      cases.set(key, earlier);
    }
    refuseOver(MAX_CASES, cases.size, "cases", file.name);
  }
  return identify([...cases.values()], file.name);
}

function isSameDecision(first: Partial<Case>, second: Partial<Case>): boolean {
  return (["term", "date", "partyWinning"] as const).every((key) => first[key] === second[key]);
}

function identify(rows: Values<typeof FIELDS>[], file: string): Case[] {
  const allHaveCaseIds = rows.every(({ caseId }) => caseId !== undefined);
  const seen = new Set<string>();
  return rows.map((row) => {
    const id = (allHaveCaseIds ? row.caseId : (row.fowlerId ?? row.caseId))!;
    if (seen.has(id)) {
      const cause = `Two different cases have the id ${quoted(id)}.`;
      throw new InputError("repeated-case", cause, { place: { file } });
    }
    seen.add(id);
    return { ...row, id };
  });
}

/** Shorter first, so that 9 comes before 10. */
export function compareIds(first: string, second: string): number {
  return first.length - second.length || (first < second ? -1 : first > second ? 1 : 0);
}
