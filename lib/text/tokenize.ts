export interface Token {
  text: string;
  /** Offsets in UTF-16 units, the end excluded. What lies between two tokens is their gap. */
  start: number;
  end: number;
}

const WORD = /[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*/gu;
const PLAIN_WORD = /[A-Za-z0-9]+(?:'[A-Za-z]+)*/g;
const BEYOND_ASCII = /[\u0080-\uffff]/;

/** Runs of letters and digits. An apostrophe inside a word stays in it, and a hyphen splits it. */
export function tokenize(text: string): Token[] {
  const pattern = BEYOND_ASCII.test(text) ? WORD : PLAIN_WORD;
  const tokens: Token[] = [];
  for (let match; (match = pattern.exec(text));) {
    tokens.push({ text: match[0], start: match.index, end: pattern.lastIndex });
  }
  return tokens;
}

/** In lower case and without accents, so that "Saldaña" and "SALDANA" are one word. */
export function foldWord(word: string): string {
  const lower = word.toLowerCase();
  if (!BEYOND_ASCII.test(lower)) return lower;
  return lower.normalize("NFKD").replace(/\p{M}/gu, "").replaceAll("’", "'");
}
