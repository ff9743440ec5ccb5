import { distance } from "fastest-levenshtein";
import { nameKey } from "../names";

/** A name taken apart for comparison. */
export interface Spelling {
  /** All its letters and digits, run together. */
  whole: string;
  /** Its words, without "and" or the firm's legal form. */
  words: string[];
  /** Numbers and initials. "Firm 1" and "Firm 2", or "Firm A" and "Firm B", differ in these. */
  marks: string;
}

const FILLER = /^(?:and|the|llp|lllp|llc|pllc|plc|pc|pa|lp|apc|ltd|inc|co|corp|chtd|esq)$/;

export function spellingOf(name: string): Spelling {
  const plain = nameKey(name).normalize("NFD").replace(/\p{M}/gu, "");
  const undotted = plain
    .replace(/(?<=(?:^|[^\p{L}])\p{L})\.(?=\p{L}(?:\.|$))/gu, "")
    .replaceAll("'", "");
  const allWords = undotted.match(/\p{L}+|\p{N}+/gu) ?? [];
  const words = allWords.filter((word) => !FILLER.test(word));
  const marks = words.filter((word) => /^(?:\p{N}+|[a-z]{1,2}|[ivx]+)$/u.test(word));
  return { whole: allWords.join(""), words, marks: marks.join(" ") };
}

/** True for a slip of the keys, other punctuation or accents, or a name cut short. */
export function nearlyMatch(first: Spelling, second: Spelling): boolean {
  const [firstCore, secondCore] = [first.words.join(""), second.words.join("")];
  if (firstCore === "" || secondCore === "") return false;
  if (first.whole === second.whole || firstCore === secondCore) return true;
  if (first.marks !== second.marks && first.marks !== "" && second.marks !== "") return false;
  if (firstCore.replace(/\D/g, "") !== secondCore.replace(/\D/g, "")) return false;
  const [shorter, longer] = [first.words, second.words].sort((a, b) => a.length - b.length);
  if (shorter.every((word, index) => word === longer[index])) return true;
  return (
    isSlip(firstCore, secondCore) ||
    (first.words.length !== second.words.length && isSlip(first.whole, second.whole))
  );
}

function isSlip(first: string, second: string): boolean {
  const length = Math.max(first.length, second.length);
  if (length < 4 || Math.abs(first.length - second.length) > 2) return false;
  const edits = distance(first, second);
  const isSwap = edits === 2 && [...first].sort().join() === [...second].sort().join();
  return edits <= (length >= 9 ? 2 : 1) || isSwap;
}
