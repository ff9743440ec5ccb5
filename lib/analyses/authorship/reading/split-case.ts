import { normalizeTypography } from "@/lib/text/typography";
import { findBylines, type OpinionKind } from "./bylines";

export interface CasePart {
  authors: string[];
  /** Absent for a text with no byline. */
  kind?: OpinionKind;
  text: string;
}

/** A running head ends in one of these, below a page number and the citation or the case's name. */
const PAGE_LABEL =
  /^(?:Syllabus|Per Curiam|(?:Appendix.{0,12} to o|O)pinion of.{0,50}|, (?:C\. )?J\.|.{3,70} JJ?\., (?:concurring|dissenting)[^)]{0,50})$/;
const HEAD_LINE = /^\d*\s*Cite as: |^\d+$|^(?:[^a-z]|\bv\.|Mc)*[A-Z]{2}[^a-z]*$/;
/** Some extractors break this line of the head into pieces. */
const CITE_AS = /Cite as:\s+\d+\s+U\. ?S\.\s+[_\d]+\s+\(\d{4}/g;
/** A blank, or a piece of a label that was printed over another. */
const HEAD_SCRAP = /^(?:(?:Opinion(?: of)?|of of|(?:of )?the Court|[A-Z]{5,12}),?)?$/;
const MOST_HEAD_LINES = 4;
/** Each opinion in a slip repeats the caption, which would otherwise end the one before. */
const CAPTION = /^(?:NOTICE: This opinion is subject|SUPREME COURT OF THE UNITED STATES$)/m;
const NOTE_ON_VOTES =
  /^(?:M[Rr]\. )?(?:CHIEF )?JUSTICE [^\n]{0,80}?(?:took no part|concurs? in|adheres? to)[^\n]*$/gm;

function withoutRunningHeads(text: string): string {
  const kept: string[] = [];
  let isAfterHead = false;
  const mended = text.replace(CITE_AS, (cite) => cite.replace(/\s+/g, " "));
  for (const line of mended.split(/[\n\f]/).map((each) => each.trim())) {
    if (isAfterHead && HEAD_SCRAP.test(line)) continue;
    const isLabel = line.length < 150 && PAGE_LABEL.test(line.replace(/\s+/g, " "));
    const headStart = isLabel ? startOfHead(kept) : undefined;
    if (headStart !== undefined) kept.length = headStart;
    else if (!(isAfterHead && isLabel)) kept.push(line);
    isAfterHead = headStart !== undefined;
  }
  return kept.join("\n");
}

/** Where the head-like lines that end `lines` begin, with the blank ones above them. */
function startOfHead(lines: string[]): number | undefined {
  let start = lines.length;
  let found = 0;
  for (; start > 0; start--) {
    const line = lines[start - 1];
    if (line === "") continue;
    if (found === MOST_HEAD_LINES || line.length > 150 || !HEAD_LINE.test(line)) break;
    found++;
  }
  return found > 0 ? start : undefined;
}

/** A whole case as its opinions. What comes before the first byline, such as a syllabus, is dropped. */
export function splitCase(whole: string): CasePart[] {
  const text = normalizeTypography(withoutRunningHeads(whole));
  const bylines = findBylines(text);
  if (bylines.length === 0) return [{ authors: [], text }];
  const parts: CasePart[] = bylines.map(({ authors, kind, end }, index) => {
    const [body] = text.slice(end, bylines[index + 1]?.start).split(CAPTION);
    return { authors, kind, text: body.replace(NOTE_ON_VOTES, "").trim() };
  });
  // Before a separate opinion stands the court's own, though its byline is missing.
  const lead = text.slice(0, bylines[0].start).trim();
  const lacksByline = !["majority", "per curiam"].includes(bylines[0].kind) && !CAPTION.test(lead);
  return [...(lacksByline ? [{ authors: [], text: lead }] : []), ...parts].filter((p) => p.text);
}

/** A term opens in October, and is named for that year. */
export function termOfSlip(whole: string): number | undefined {
  const stated = /OCTOBER TERM, (\d{4})/.exec(whole.slice(0, 500));
  return stated ? Number(stated[1]) : undefined;
}
