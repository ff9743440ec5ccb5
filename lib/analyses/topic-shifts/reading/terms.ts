import { foldWord, type Token, tokenize } from "@/lib/text/tokenize";

const STARTS_A_PLACE = /^(?:New|North|South|West|Rhode|Puerto|Los|Las|San|Santa|Fort)$/;
export const LONGEST_ABBREVIATION = 5;

export function isCapital(text: string): boolean {
  const code = text.charCodeAt(0);
  return code < 128 ? code >= 65 && code <= 90 : /^\p{Lu}/u.test(text);
}

function isDigit(text: string): boolean {
  const code = text.charCodeAt(0);
  return code >= 48 && code <= 57;
}

export function isNumber(text: string): boolean {
  return isDigit(text) && /^\d+$/.test(text);
}

/** Tokens, with these kept whole: "heir-at-law", "N.W.2d", "N. W. 2d", "Cal." and "New York". */
export function findTerms(text: string): Token[] {
  const terms: Token[] = [];
  let previous: Token | undefined;
  for (const token of tokenize(text)) {
    if (previous && belongTogether(previous, token, text)) {
      const { start } = terms[terms.length - 1];
      terms[terms.length - 1] = { text: text.slice(start, token.end), start, end: token.end };
    } else terms.push(token);
    previous = token;
  }
  terms.forEach((term, at) => {
    if (text[term.end] !== "." || !isAbbreviation(terms, at, text)) return;
    term.text += ".";
    term.end++;
  });
  return terms;
}

/** "Ill." and "Mass." keep their stop in a citation, where they are not the everyday words. */
function isAbbreviation(terms: Token[], at: number, text: string): boolean {
  const isShortened = (term?: Token): boolean =>
    term !== undefined &&
    text[term.end] === "." &&
    isCapital(term.text) &&
    term.text.length <= LONGEST_ABBREVIATION;
  if (!isShortened(terms[at]) || terms[at].text.length === 1 || terms[at].text.includes("."))
    return false;
  const [before, after] = [terms[at - 1], terms[at + 1]];
  const isInCitation = (term?: Token): boolean => term !== undefined && isDigit(term.text);
  return (
    isInCitation(before) ||
    isInCitation(after) ||
    isShortened(after) ||
    text[terms[at].start - 1] === "("
  );
}

function belongTogether(left: Token, right: Token, text: string): boolean {
  const gap = right.start - left.end;
  const mark = text[left.end];
  if (mark === "-") return gap === 1 && !isDigit(left.text) && !isDigit(right.text);
  if (!isCapital(left.text)) return false;
  if (mark === " ") return gap === 1 && isCapital(right.text) && STARTS_A_PLACE.test(left.text);
  if (mark !== "." || left.text.length > LONGEST_ABBREVIATION || isNumber(right.text)) return false;
  const isInitial = ({ text: letters }: Token): boolean => letters.length === 1 || isDigit(letters);
  return (
    gap === 1 || (gap === 2 && text[left.end + 1] === " " && isInitial(left) && isInitial(right))
  );
}

/** The one spelling under which a term is counted. */
export function termKey(term: string): string {
  return foldWord(term).replace(/'s$/, "").replaceAll(". ", ".");
}

/** A scanner keeps the hyphen of a word broken over two lines, so "con-tract" finds "contract". */
export function wordFinder(words: string[]): (term: string) => number | undefined {
  const numbers = new Map(words.map((word, number) => [word, number]));
  return (term) => numbers.get(term) ?? numbers.get(term.replaceAll("-", ""));
}
