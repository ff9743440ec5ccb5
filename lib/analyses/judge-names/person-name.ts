import { foldWord, tokenize } from "@/lib/text/tokenize";

/** A name as it is compared: folded, with each particle joined to the word after it. */
export interface PersonName {
  given: string[];
  surname: string;
  suffix: string;
  /** The first half of a double surname, by which alone its bearer may go. */
  firstSurname?: string;
  /** Equal for names that differ only in case, accents and punctuation. */
  key: string;
}

export const SUFFIXES = new Set(["jr", "sr", "ii", "iii", "iv"]);
export const PARTICLES = new Set(
  "van von vander vanden der den de del della di da du dos la las le los st ter ten mc".split(" "),
);

/** Reads "Sara L. Ellis" and "Ellis, Sara L." alike. */
export function parseName(text: string): PersonName {
  const parts = text.replace(/\([^()]*\)|[[\]]/g, "").split(",");
  const isReversed = parts.length > 1 && wordsOf(parts[1]).some((word) => !SUFFIXES.has(word));
  const ordered = isReversed ? [parts[1], parts[0], ...parts.slice(2)].join(" ") : parts.join(" ");
  const all = wordsOf(ordered);
  const suffix = all.findLast((word, index) => index > 0 && SUFFIXES.has(word)) ?? "";
  const given = joinParticles(all.filter((word) => word !== suffix));
  const surname = given.pop() ?? "";
  const isDouble =
    /\p{L}-\p{L}+(?:\W+(?:jr|sr|i+|iv))?\W*$/iu.test(ordered) ||
    (isReversed && joinParticles(wordsOf(parts[0])).length > 1);
  const key = [...given, surname, suffix].join(" ").trim();
  return { given, surname, suffix, firstSurname: isDouble ? given.at(-1) : undefined, key };
}

function wordsOf(text: string): string[] {
  return tokenize(text).flatMap(({ text: word }) => {
    const folded = foldWord(word).replaceAll("'", "");
    const isInitials =
      /^[B-DF-HJ-NP-TV-XZ]{2}$/.test(word) && !/^(?:JR|SR|WM|ST|MC|NG)$/.test(word);
    return isInitials ? [...folded] : folded;
  });
}

function joinParticles(words: string[]): string[] {
  const joined: string[] = [];
  let particles = "";
  words.forEach((word, index) => {
    if (PARTICLES.has(word) && words[index + 1]?.length > 1) particles += word;
    else {
      joined.push(particles + word);
      particles = "";
    }
  });
  return joined;
}

/** "Smith", "Van Keulen" or "Velez-Rive". */
export function isBare({ given, firstSurname }: PersonName): boolean {
  return given.length === (firstSurname ? 1 : 0);
}

/** Every word by which a bearer of the name may be looked up. */
export function surnamesOf({ surname, firstSurname }: PersonName): string[] {
  return firstSurname && firstSurname !== surname ? [surname, firstSurname] : [surname];
}
