export interface Token {
  text: string;
  /** Offsets in UTF-16 units, the end excluded. What lies between two tokens is their gap. */
  start: number;
  end: number;
}

const BEYOND_ASCII = /[\u0080-\uffff]/;
const UNSEEN = 0;
const OTHER = 1;
const DIGIT = 2;
const LETTER = 3;

/** By UTF-16 unit, filled in as each is met. Half of a surrogate pair has no kind of its own. */
const kinds = new Uint8Array(2 ** 16);

function lookUpKind(text: string, at: number): number {
  const isSecondHalf = at > 0 && text.codePointAt(at - 1)! > 0xffff;
  const code = text.codePointAt(isSecondHalf ? at - 1 : at)!;
  const character = String.fromCodePoint(code);
  const kind = /[\p{L}\p{M}]/u.test(character) ? LETTER : /\p{N}/u.test(character) ? DIGIT : OTHER;
  if (code <= 0xffff && !/\p{Cs}/u.test(character)) kinds[code] = kind;
  return kind;
}

function kindAt(text: string, at: number): number {
  if (at >= text.length) return OTHER;
  const kind = kinds[text.charCodeAt(at)];
  return kind === UNSEEN ? lookUpKind(text, at) : kind;
}

/** Runs of letters and digits. An apostrophe inside a word stays in it, and a hyphen splits it. */
export function scanWords(text: string, visit: (start: number, end: number) => void): void {
  for (let at = 0; at < text.length;) {
    if (kindAt(text, at++) === OTHER) continue;
    const start = at - 1;
    while (kindAt(text, at) !== OTHER) at++;
    while (
      at < text.length &&
      isApostrophe(text.charCodeAt(at)) &&
      kindAt(text, at + 1) === LETTER
    ) {
      at += 2;
      while (kindAt(text, at) === LETTER) at++;
    }
    visit(start, at);
  }
}

function isApostrophe(code: number): boolean {
  return code === 0x27 || code === 0x2019;
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  scanWords(text, (start, end) => tokens.push({ text: text.slice(start, end), start, end }));
  return tokens;
}

/** In lower case and without accents, so that "Saldaña" and "SALDANA" are one word. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  if (!BEYOND_ASCII.test(lower)) return lower;
  return lower.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'");
}
