import {
  type CitationNetwork,
  citationNetwork,
  resolveCitations,
  yearOf,
} from "@/lib/citations/citation-network";
import { casesInArea } from "@/lib/citations/issue-areas";
import { joinFowlerCases } from "@/lib/citations/join-fowler-cases";
import { type Case, compareIds, readCases } from "@/lib/citations/read-cases";
import { readCitations } from "@/lib/citations/read-citations";
import { InputError } from "@/lib/errors";
import { plural } from "@/lib/plural";
import { quoted } from "@/lib/tables/sheet";
import type { FilesOf } from "../analysis";
import type definition from "./definition";

/** A few citations to later cases are slips in any real list. */
const USUAL_FORWARD_SHARE = 0.02;

export interface ReadNetwork extends CitationNetwork {
  unplaced: Case[];
  warnings: string[];
}

export async function readNetwork(
  files: FilesOf<typeof definition>,
  issueArea: number | undefined,
): Promise<ReadNetwork> {
  const listed = await readCases(files.cases);
  const allCases = files.fowlerCases
    ? joinFowlerCases(listed, await readCases(files.fowlerCases, ["usCite"]))
    : listed;
  const cases = casesInArea(allCases, issueArea, files.cases.name);
  const citations = await readCitations(files.citations);
  const resolved = resolveCitations(allCases, citations);
  const linked = citationNetwork(cases, resolved);
  if (linked.cases.length === 0) {
    const cause =
      resolved.length > 0
        ? "No citation joins two of the chosen cases, so there is nothing to map."
        : `No citation joins two of the cases. Citations have ids such as ${quoted(citations[0].citing)}, and cases such as ${quoted(cases[0].id)}. To use Fowler and Jeon's numbers with the Supreme Court Database, give their list of cases too.`;
    throw new InputError("no-citations", cause, { place: { file: files.citations.name } });
  }

  const warnings = [];
  const strays = citations.length - resolved.length;
  if (strays > 0) {
    warnings.push(
      `${plural(strays, "citation names", "citations name")} a case that is not in ${files.cases.name}, and so can't be used.`,
    );
  }
  const undated = linked.cases.filter((one) => yearOf(one) === undefined).length;
  if (undated > 0) {
    warnings.push(
      `${plural(undated, "case has", "cases have")} no date, term or year. Such cases are taken as the earliest, in the order of their ids.`,
    );
  }
  if (linked.forwardCount > USUAL_FORWARD_SHARE * linked.network.senders.length) {
    warnings.push(
      `${plural(linked.forwardCount, "citation is", "citations are")} to a later case, and so read the other way round. Check the dates, and which column is which.`,
    );
  }
  const placed = new Set(linked.cases);
  const unplaced = cases
    .filter((one) => !placed.has(one))
    .sort((first, second) => compareIds(first.id, second.id));
  return { ...linked, unplaced, warnings };
}
