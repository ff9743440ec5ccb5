import { InputError } from "@/lib/errors";
import { quoted } from "@/lib/tables/sheet";
import {
  anyListing,
  caseCount,
  type CasePattern,
  type CaseTable,
  isOn,
  listCount,
  seenByOutcome,
} from "./case-table";

/** How unlikely it must be that one list holds all of another by chance, to suspect copying. */
const COPYING_CHANCE = 1e-4;

/** Refuses cases from which no rate can be corrected, and warns of those that may mislead. */
export function checkCases(table: CaseTable, file: string): string[] {
  const { lists, official, patterns } = table;
  const refuse = (code: string, cause: string): never => {
    throw new InputError(code, cause, { place: { file } });
  };
  if (patterns.length === 0) refuse("no-cases", "No case is on any of the lists.");
  const [others, counted] = seenByOutcome(table);
  if (others === 0 || counted === 0) {
    refuse(
      "constant-outcome",
      `${counted === 0 ? "No" : "Every"} listed case has the outcome that is counted. ` +
        "Bias is a difference between two outcomes, so both must appear.",
    );
  }
  if (patterns.every((pattern) => listCount(anyListing(pattern)) === 1)) {
    refuse(
      "no-overlap",
      "The lists never overlap: no case is on two of them. Only overlap can show how many cases they all missed.",
    );
  }
  const repeated = patterns.filter((pattern) => separateSightings(pattern, official) > 1);
  if (repeated.length === 0) {
    refuse(
      "no-overlap",
      `The lists overlap only on cases in ${quoted(lists[official])}, which they may have copied. ` +
        "To show how many cases were missed, two other lists must share some that are not officially published.",
    );
  }
  const warnings = copyingWarnings(table);
  if (repeated.every(({ outcome }) => outcome === repeated[0].outcome)) {
    warnings.push(
      `No case ${repeated[0].outcome === 1 ? "without" : "with"} the outcome was found twice ` +
        "independently, so the data set no upper limit on how many such cases were missed.",
    );
  }
  return warnings;
}

/** An official opinion counts once, however many lists have it. */
function separateSightings({ listings }: CasePattern, official: number): number {
  return listings.reduce(
    (sum, listing) => sum + (isOn(listing, official) ? 1 : listCount(listing)),
    0,
  );
}

function copyingWarnings({ lists, official, patterns }: CaseTable): string[] {
  const seen = caseCount(patterns);
  const holdings = lists.map((_, list) =>
    patterns.filter((pattern) => isOn(anyListing(pattern), list)),
  );
  const sizes = holdings.map(caseCount);
  return lists.flatMap((source, list) => {
    const copier = lists.findIndex(
      (_, other) =>
        other !== list &&
        sizes[list] * Math.log(sizes[other] / seen) < Math.log(COPYING_CHANCE) &&
        holdings[list].every((pattern) => isOn(anyListing(pattern), other)),
    );
    if (copier < 0 || list === official) return [];
    return (
      `Every case on ${quoted(source)} is also on ${quoted(lists[copier])}. If one copies the other, ` +
      `the correction is too small: ${official < 0 ? `name ${quoted(source)} as the official reporter` : "leave one of them out"}.`
    );
  });
}
