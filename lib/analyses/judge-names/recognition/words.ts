import { foldWord, tokenize } from "@/lib/text/tokenize";

export type Shape = "lower" | "initial" | "capitalised" | "capitals" | "number";

export interface Word {
  /** Folded, without apostrophes or a possessive. */
  key: string;
  shape: Shape;
  start: number;
  /** Before any possessive. */
  end: number;
  isPossessive: boolean;
  /** What stands between it and the word before, with white space as single spaces. */
  gap: string;
}

export function toWords(text: string): Word[] {
  let previousEnd = 0;
  return tokenize(text).map(({ text: token, start, end }) => {
    let key = foldWord(token);
    let isPossessive = false;
    if (key.includes("'")) {
      isPossessive = key.endsWith("'s");
      key = (isPossessive ? key.slice(0, -2) : key).replaceAll("'", "");
    }
    const isSpace = start === previousEnd + 1 && text.charCodeAt(previousEnd) === 32;
    const gap = isSpace ? " " : text.slice(previousEnd, start).replace(/\s+/g, " ");
    previousEnd = end;
    const shape = shapeOf(isPossessive ? token.slice(0, -2) : token, key);
    return { key, shape, start, end: isPossessive ? end - 2 : end, isPossessive, gap };
  });
}

function shapeOf(token: string, key: string): Shape {
  if (token.charCodeAt(0) <= 57 || token.charCodeAt(token.length - 1) <= 57) return "number";
  if (token === key || token[0] === token[0].toLowerCase()) return "lower";
  if (key.length === 1) return "initial";
  // "McCOY" counts as capitals, so the last letter decides.
  const last = token[token.length - 1];
  return last === last.toLowerCase() ? "capitalised" : "capitals";
}

export function isUpper({ shape }: Word): boolean {
  return shape !== "lower" && shape !== "number";
}
