import { listNames } from "../list-names";
import type { CoverageFacts, SoleLink } from "./coverage-facts";
import type { Mend } from "./suggest-mend";

export interface CoverageSentence {
  severity: "blocking" | "caution" | "good";
  text: string;
}

/** A refusal names every firm. Advice, which is read while typing, stays short. */
const MOST_NAMES_IN_ADVICE = 8;
const MOST_MENDS = 3;
const MOST_SOLE_LINKS = 5;

/** What blocks an allocation comes first, then what weakens it. */
export function describeCoverage(facts: CoverageFacts): CoverageSentence[] {
  if (facts.firms.length < 2) {
    return [{ severity: "blocking", text: "A fund can be divided only among two or more firms." }];
  }
  const blocking = [...describeUnrated(facts), ...describeUnlinked(facts)];
  const cautions = [...describeSoleLinks(facts.soleLinks), ...describeThin(facts.thinFirms)];
  if (blocking.length + cautions.length === 0) {
    const text = "Every firm has at least four raters, and no link rests on a single ballot.";
    return [{ severity: "good", text }];
  }
  return [
    ...blocking.map((text) => ({ severity: "blocking" as const, text })),
    ...cautions.map((text) => ({ severity: "caution" as const, text })),
  ];
}

function describeUnrated({ firms, unratedFirms }: CoverageFacts): string[] {
  if (unratedFirms.length === 0) return [];
  const unnamed = unratedFirms.filter((firm) => !firm.namedWithoutRatio).map(({ name }) => name);
  const named = unratedFirms.filter((firm) => firm.namedWithoutRatio).map(({ name }) => name);
  if (unnamed.length === firms.length) {
    return ["No firm has been rated yet. Each ballot should score at least two firms."];
  }
  const parts = [
    unnamed.length > 0 && `Nobody else has rated ${listNames(unnamed)}.`,
    named.length > 0 &&
      `No ratio links ${listNames(named)} to the other firms: ${named.length > 1 ? "each" : "it"} ` +
        "is rated only on a ballot that names no other firm, or that scores every firm zero.",
    describeMends(unratedFirms.map(({ mend }) => mend)),
  ];
  return [parts.filter(Boolean).join(" ")];
}

function describeUnlinked({ unlinkedGroups }: CoverageFacts): string[] {
  return unlinkedGroups.map(
    ({ firms, mend }) =>
      `No ballot compares ${listNames(firms)} with any of the other firms, so nothing says how ` +
      `much of the fund they should have together. ${describeMends([mend])}`,
  );
}

function describeMends(mends: (Mend | null)[]): string {
  const possible = mends.filter((mend) => mend !== null);
  if (possible.length === 0) {
    return "To mend this, add a neutral who rates the firms, or count self-ratings.";
  }
  const shown = possible
    .slice(0, MOST_MENDS)
    .map(({ rater, rated }) => `of ${listNames(rated)} by ${rater}`);
  const rest = possible.length > MOST_MENDS ? "; and likewise for the rest" : "";
  return `What would mend this is, for example, a rating ${shown.join("; one ")}${rest}.`;
}

function describeSoleLinks(soleLinks: SoleLink[]): string[] {
  const sentences = soleLinks
    .slice(0, MOST_SOLE_LINKS)
    .map(
      ({ rater, cutOff }) =>
        `The ballot of ${rater} is the only link between ` +
        `${listNames(cutOff, MOST_NAMES_IN_ADVICE)} and the other firms, so it alone decides ` +
        (cutOff.length > 1 ? "how much they get together." : "that award."),
    );
  const rest = soleLinks.slice(MOST_SOLE_LINKS).map(({ rater }) => rater);
  if (rest.length === 0) return sentences;
  return [...sentences, `Other links rest on ${listNames(rest, MOST_NAMES_IN_ADVICE)} alone.`];
}

function describeThin(thinFirms: string[]): string[] {
  if (thinFirms.length === 0) return [];
  return [
    `${listNames(thinFirms, MOST_NAMES_IN_ADVICE)} ${thinFirms.length > 1 ? "have" : "has"} ` +
      "fewer than four raters. With so few, one rating can move an award a long way.",
  ];
}
