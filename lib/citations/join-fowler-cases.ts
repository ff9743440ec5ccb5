import { type Case, compareIds } from "./read-cases";
import { indexByUsCitation } from "./us-reports";

/** More than this on one page are orders, which nothing cites. */
const MOST_ON_A_PAGE = 50;

/** Gives each case its number in Fowler and Jeon's list: by U.S. citation, and then by name. */
export function joinFowlerCases(cases: Case[], fowlerCases: Case[]): Case[] {
  const theirsByCitation = indexByUsCitation(fowlerCases);
  const numbers = new Map<Case, string>();
  for (const [cite, ours] of indexByUsCitation(cases)) {
    const theirs = theirsByCitation.get(cite) ?? [];
    if (Math.max(ours.length, theirs.length) > MOST_ON_A_PAGE) continue;
    const pairs = ours.flatMap((our) =>
      theirs.map((their) => {
        const [own, other] = [cases[our], fowlerCases[their]];
        return { own, number: other.fowlerId ?? other.id, shared: sharedWords(own, other) };
      }),
    );
    pairs.sort(
      (first, second) =>
        second.shared - first.shared ||
        compareIds(first.own.id, second.own.id) ||
        compareIds(first.number, second.number),
    );
    const taken = new Set<string>();
    for (const { own, number } of pairs) {
      if (numbers.has(own) || taken.has(number)) continue;
      numbers.set(own, number);
      taken.add(number);
    }
  }
  return cases.map((own) => ({ ...own, fowlerId: numbers.get(own) }));
}

function sharedWords(first: Case, second: Case): number {
  const wordsOf = ({ name = "" }: Case): Set<string> =>
    new Set(name.toLowerCase().match(/\p{L}{3,}/gu));
  const others = wordsOf(second);
  return [...wordsOf(first)].filter((word) => others.has(word)).length;
}
