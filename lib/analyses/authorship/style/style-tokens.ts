import { foldWord, scanWords, tokenize } from "@/lib/text/tokenize";
import { Vocabulary } from "@/lib/text/vocabulary";

const MASKED_NAME = "‹judge›";
const MARKS = `.,;:!?"'()[]-—§¶$%&/`;
const QUOTED = /"(?<=(?:^|[\s(—])")(?=[^\s.,;)])([^"]{1,1500}?)(?=[.,?!]?"(?![\w[]))/g;

/** Quoted words are another writer's. Spaces take their place, so that offsets still hold. */
function withoutQuotations(text: string): string {
  return text.replace(QUOTED, (_, quoted: string) => `"${" ".repeat(quoted.length)}`);
}

/** Turns a text into ids of words and punctuation, without quotations, judges' names or figures. */
export class StyleTokenizer {
  readonly vocabulary = new Vocabulary();
  private readonly nameWords: Set<string>;
  private readonly wordIds = new Map<string, number>();
  /** By a hash of the word. */
  private readonly recentWords = new Array<string>(2 ** 16).fill("");
  private readonly recentIds = new Int32Array(2 ** 16);
  /** By character code. */
  private readonly markIds = new Int32Array(2 ** 16).fill(-1);
  private buffer = new Int32Array(0);

  constructor(judges: string[]) {
    for (const mark of MARKS) this.markIds[mark.charCodeAt(0)] = this.vocabulary.idOf(mark);
    const words = judges.flatMap(tokenize).map(({ text }) => foldWord(text));
    this.nameWords = new Set(words.filter(({ length }) => length > 1));
  }

  /** `spans`, if given, receives the start and end of each token. */
  encode(whole: string, spans?: [number, number][]): Int32Array {
    const text = withoutQuotations(whole);
    if (this.buffer.length < text.length) this.buffer = new Int32Array(text.length);
    const { buffer: ids, markIds } = this;
    let count = 0;
    let at = 0;
    const addMarksUpTo = (end: number): void => {
      for (; at < end; at++) {
        const id = markIds[text.charCodeAt(at)];
        if (id < 0) continue;
        ids[count++] = id;
        spans?.push([at, at + 1]);
      }
    };
    scanWords(text, (start, end) => {
      addMarksUpTo(start);
      ids[count++] = this.idAt(text, start, end);
      spans?.push([start, end]);
      at = end;
    });
    addMarksUpTo(text.length);
    return ids.slice(0, count);
  }

  /** Most words were met lately, and are found without making a string. */
  private idAt(text: string, start: number, end: number): number {
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x9e3779b1);
    const slot = hash >>> 16;
    const recent = this.recentWords[slot];
    let isSame = recent.length === end - start;
    for (let at = start; isSame && at < end; at++)
      isSame = recent.charCodeAt(at - start) === text.charCodeAt(at);
    if (!isSame) {
      const word = (this.recentWords[slot] = text.slice(start, end));
      this.recentIds[slot] = this.wordIds.get(word) ?? this.addWord(word);
    }
    return this.recentIds[slot];
  }

  private addWord(word: string): number {
    const id = this.vocabulary.idOf(this.standardForm(word));
    this.wordIds.set(word, id);
    return id;
  }

  private standardForm(word: string): string {
    if (/^\d/.test(word)) return "‹number›";
    const isName = /^\p{Lu}/u.test(word) && this.nameWords.has(foldWord(word).replace(/'s$/, ""));
    if (isName) return MASKED_NAME;
    // Some publishers set titles and headings in capitals.
    return /^[A-Z]{5,}$/.test(word) ? word[0] + word.slice(1).toLowerCase() : word;
  }
}
