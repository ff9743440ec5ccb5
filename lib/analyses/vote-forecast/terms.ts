import { type Case, compareIds } from "@/lib/citations/read-cases";
import { sidesTaken, type Votes } from "@/lib/citations/read-votes";

/** A case before a bench. */
export interface Sitting {
  subject: Case;
  justices: string[];
  /** For each justice, 1 for the petitioner and 0 against. Absent while the case is pending. */
  reversals?: number[];
}

export interface Term {
  year: number;
  sittings: Sitting[];
}

/** For each sitting of a term, each justice's chance of voting for the petitioner. */
export type Chances = number[][];

/** The cases with a clear winner and some votes, earliest term first. */
export function decidedTerms(cases: Case[], votes: Votes): Term[] {
  const terms = new Map<number, Sitting[]>();
  for (const subject of cases.toSorted((first, second) => compareIds(first.id, second.id))) {
    const { caseId = "", term, partyWinning } = subject;
    const sides = sidesTaken(votes.get(caseId));
    if (term === undefined || sides.length === 0) continue;
    if (partyWinning !== "0" && partyWinning !== "1") continue;
    if (!terms.has(term)) terms.set(term, []);
    terms.get(term)!.push({
      subject,
      justices: sides.map(([justice]) => justice),
      reversals: sides.map(([, isInMajority]) => Number(isInMajority === (partyWinning === "1"))),
    });
  }
  return [...terms]
    .map(([year, sittings]) => ({ year, sittings }))
    .sort((first, second) => first.year - second.year);
}

export function benchOf({ sittings }: Term): string[] {
  return [...new Set(sittings.flatMap(({ justices }) => justices))].sort();
}
