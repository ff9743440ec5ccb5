import type { Span } from "./recognition/span";

export type Outcome = "granted" | "denied" | "mixed" | "moot" | "recommended" | "none";

export interface Ruling {
  /** The index of the name of the judge who made it, or -1 if the entry does not say. */
  maker: number;
  outcome: Outcome;
  /** How it ruled on an application to proceed in forma pauperis, if it did. */
  feeWaiver?: Outcome;
}

const OPENING_CHARACTERS = 120;
const ORDER =
  /\b(?:order(?:ed)?|opinion|judgment|ruling|decision|endorsement|minute entry|minutes|eo|recommendations?)\b/i;
const FILING =
  /\b(?:motions?|proposed|notice|letter|request|application|response|reply|objections?|appeal|brief|petition|affidavit|declaration|certificate|transcript|mail|copy|service|exhibit|in (?:support|opposition)|usca|mandate|clerk's|return|receipt|set\/reset|statement|pursuant|per|notes?|stricken|complaint|re)\b/i;
const SIGNED = /\b(?:signed|ordered|entered|approved|authorized)(?: \S+){0,3}? by:? [^;]{0,45}$/i;
const BY =
  /\b(?:by|held[^.;]{0,20} before|(?:entry|minutes?|proceedings?|order) before):? (?:the |district )?$/i;
const FEE_WAIVER =
  /forma pauperis|\bifp\b|without (?:the )?prepay(?:ment|ing)|waive(?:r of)? (?:the )?filing fee/gi;
const VERB =
  /\b(?:(grant(?:s|ed|ing)?|allowed|allowing)|den(?:y|ies|ied|ying)|(?:as |is )?(moot)(?:ing)?)\b( in part)?( as moot)?/gi;

/** Null unless the entry is the court's own order, opinion, judgment or minute. */
export function readRuling(text: string, spans: Span[]): Ruling | null {
  const leads = spans.map(({ start, title }) => {
    const lead = text.slice(Math.max(0, start - 100), start).trimEnd();
    return title && lead.endsWith(title) ? lead.slice(0, -title.length) : `${lead} `;
  });
  const opening = text.slice(0, OPENING_CHARACTERS);
  const orderAt = opening.search(ORDER);
  const filingAt = opening.search(FILING);
  const isFiling = filingAt >= 0 && (orderAt < 0 || filingAt < orderAt);
  const signers = [...leads.keys()].filter(
    (index) => /by:? (?:the )?$/i.test(leads[index]) && SIGNED.test(leads[index]),
  );
  const isSigned = signers.length > 0 && !/\bfiled by\b/i.test(opening);
  if ((isFiling || orderAt < 0) && !(isSigned && (!isFiling || /signed by/i.test(text))))
    return null;

  const heads = spans.length > 0 && leads[0].trim() === "" ? 0 : -1;
  const by = leads.findIndex((lead, index) => BY.test(lead) && spans[index].start < 250);
  const closes = leads.findLastIndex((lead) => /[.)]\s*(?:\(|by )$/i.test(lead));
  const maker = [signers.at(-1) ?? -1, heads, by, closes].find((index) => index >= 0) ?? -1;
  const isAdvice =
    /^\W*(?:\w+ ){0,3}recommendation/i.test(opening) && !/adopt|accept/i.test(opening);
  const outcomes = new Set([...text.matchAll(VERB)].map(outcomeOf));
  const feeWaiver = feeWaiverOutcome(text);
  return {
    maker,
    outcome: isAdvice ? "recommended" : outcomes.size > 1 ? "mixed" : ([...outcomes][0] ?? "none"),
    feeWaiver: feeWaiver && isAdvice ? "recommended" : feeWaiver,
  };
}

function outcomeOf([, granted, moot, inPart, asMoot]: RegExpMatchArray): Outcome {
  return moot || asMoot ? "moot" : inPart ? "mixed" : granted ? "granted" : "denied";
}

/** By the verb of the clause that names the application: "is granted" after, or "granting" before. */
function feeWaiverOutcome(text: string): Outcome | undefined {
  for (const { index, 0: phrase } of text.matchAll(FEE_WAIVER)) {
    const clauses = /;|(?<!\b(?:no|doc|dkt|[a-z]))\. (?=\D)/i;
    const before = text
      .slice(Math.max(0, index - 130), index)
      .split(clauses)
      .at(-1)!;
    const after = text.slice(index + phrase.length, index + phrase.length + 90).split(clauses)[0];
    if (/\b(?:if|unless|either|must|shall|should|whether)\b/i.test(before)) continue;
    const passive = [...after.matchAll(VERB)].find(({ 0: verb }) => /ed\b|moot/i.test(verb));
    const active = [...before.matchAll(VERB)].at(-1);
    const isAnother = passive && /\b(?:motion|and)\b/i.test(after.slice(0, passive.index));
    const verb = active && (isAnother || !/ed\b/i.test(active[0])) ? active : (passive ?? active);
    if (verb) return outcomeOf(verb);
  }
  return undefined;
}
