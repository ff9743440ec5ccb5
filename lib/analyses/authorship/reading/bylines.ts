export type OpinionKind =
  "majority" | "per curiam" | "concurrence" | "dissent" | "mixed" | "separate";

export interface Byline {
  /** Surnames. None for an opinion per curiam, and several for a joint one. */
  authors: string[];
  kind: OpinionKind;
  start: number;
  end: number;
}

const NAME = String.raw`\p{Lu}[\p{L}'-]+(?: \p{Lu}[\p{L}'-]+)?`;
const TITLE = String.raw`(?:M[Rr][Ss]?\.\s+)?(?:(?:CHIEF|Chief)\s+)?(?:JUSTICE|Justice|JUDGE|Judge)`;
const TRAILING_TITLE = String.raw`(?:(?:Chief |Senior |Presiding )?(?:Circuit |District )?(?:Judge|Justice)|C\. ?J|J)\b\.??`;
const JUDGE = String.raw`(?:${TITLE}\s+${NAME}|${NAME}, ${TRAILING_TITLE})`;
const WRITERS = String.raw`${JUDGE}(?:(?:,\s+and|,|\s+and)\s+${JUDGE}){0,8}`;
const CLAUSE = String.raw`(?:M[Rr]\.|JJ?\.(?=,)|[^.:"]){0,500}?`;
const JOINERS = String.raw`(?:,\s+(?:with\s+whom|joined\s+by)${CLAUSE})?`;
const ROLE = String.raw`,?\s+\(?(?:(?:delivered|announced)\s+the\s+(?:opinion|judgment)|concurring|dissenting)${CLAUSE}`;
/** It starts a line and ends one, which sets it apart from a citation such as "(Stone, J., dissenting)". */
const BYLINE = new RegExp(
  String.raw`^[ \t]*(?:PER CURIAM|Per Curiam|(?<writers>${WRITERS})${JOINERS}(?<role>${ROLE})?)[.:][*†]?[ \t]*$`,
  "gmu",
);

function kindOf(role: string, isFirst: boolean): OpinionKind {
  if (/delivered|announced/.test(role)) return "majority";
  if (role.includes("dissenting")) return role.includes("concurring") ? "mixed" : "dissent";
  if (role.includes("concurring")) return "concurrence";
  return isFirst ? "majority" : "separate";
}

function surnames(writers: string): string[] {
  return [...writers.matchAll(new RegExp(JUDGE, "gu"))].map(([judge]) =>
    judge
      .replace(new RegExp(String.raw`^${TITLE}\s+|,.*`, "g"), "")
      .replace(/-(?=\p{Ll})/gu, "")
      .toLowerCase()
      .replace(/(?<=^|^mc|[ '-])\p{L}/gu, (initial) => initial.toUpperCase()),
  );
}

/** In a text whose typography is normalised. */
export function findBylines(text: string): Byline[] {
  const bylines: Byline[] = [];
  for (const { 0: whole, index: start, groups = {} } of text.matchAll(BYLINE)) {
    const before = text.slice(Math.max(0, start - 200), start);
    const { writers, role = "" } = groups;
    // A wrapped sentence or citation can also leave a judge's name alone on its last line.
    const startsParagraph = start === 0 || /(?:^|\n)\s*\n$|[.\]_]\s*$|^\s*$/.test(before);
    if (!startsParagraph && !/JUSTICE.*(?:ing|delivered|announced)/s.test(whole)) continue;
    if (/\)/.test(role) && !/\(/.test(role)) continue;
    if (writers && !role && bylines.length > 0 && !/\n\s*\n$/.test(before)) continue;
    bylines.push({
      authors: writers ? surnames(writers) : [],
      kind: writers ? kindOf(role, bylines.length === 0) : "per curiam",
      start,
      end: start + whole.length,
    });
  }
  return bylines;
}

const LONGEST_BYLINE = 800;

export function withoutByline(text: string): string {
  const [first] = findBylines(text.slice(0, LONGEST_BYLINE));
  return first?.start === 0 && first.end < LONGEST_BYLINE ? text.slice(first.end) : text;
}
