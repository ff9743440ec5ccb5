import { InputError } from "@/lib/errors";
import { labelKey } from "@/lib/tables/labels";
import { foldWord, tokenize } from "@/lib/text/tokenize";

const TITLE_WORD =
  /^(?:judges?|justices?|chief|senior|district|circuit|bankruptcy|magistrate|associate|presiding|acting|chancellor|commissioner|united|states|court|the|by|per|curiam|mr|mrs|ms|hon|honorable|jr|sr|jj|ii|iii|iv|.)$/;
const NATURAL_ORDER = new Intl.Collator("en", { numeric: true });

/** Values that differ only in letter case or spacing are one label, spelt as it first was. */
export class Labels {
  private readonly spellings = new Map<string, string>();

  constructor(
    private readonly column: string,
    private readonly most: number,
  ) {}

  add(value: string): string {
    const key = labelKey(value);
    if (!this.spellings.has(key)) this.spellings.set(key, value);
    if (this.spellings.size <= this.most) return this.spellings.get(key)!;
    const cause = `The column "${this.column}" has more than ${this.most} different values. Choose one with fewer, or group them.`;
    throw new InputError("too-many-labels", cause);
  }
}

export function sortLabels(labels: string[]): string[] {
  return [...new Set(labels)].sort(NATURAL_ORDER.compare);
}

/** "RICHARD MILLS, District Judge." gives "mills", and "PER CURIAM" nothing. */
export function judgeSurname(byline: string): string | undefined {
  for (const part of byline.split(",")) {
    const words = tokenize(part).map(({ text }) => foldWord(text));
    const surname = words.findLast((word) => !TITLE_WORD.test(word));
    if (surname) return surname;
  }
  return undefined;
}
