import { remember } from "@/lib/multimap";
import { withoutControls } from "../text";
import { MAIN_TYPEFACE, type Typeface, typefaceFor } from "./fonts";

/** A stretch of text in one font. */
interface Run {
  text: string;
  font: string;
}

export const MISSING_CHARACTER_NOTE =
  "A character that this document's typefaces lack is printed as its Unicode number, in the form " +
  "[U+05D0]. The Word edition and the record have the character itself.";

const PLAIN = /^[\n -~]*$/;

/** Prepares one document's text, and remembers whether any of it lay outside the fonts. */
export class Lettering {
  lackedCharacter = false;
  private readonly known = new Map<string, { text: string; typeface: Typeface }[]>();

  /** Text that needs no second font stays a string, which pdfmake sets faster. */
  set(text: string): string | Run[] {
    if (PLAIN.test(text)) return text;
    const runs = this.runs(text);
    return runs.length === 1 && runs[0].font === MAIN_TYPEFACE.name ? runs[0].text : runs;
  }

  runs(text: string): Run[] {
    return this.split(text).map((run) => ({ text: run.text, font: run.typeface.name }));
  }

  /** In points. */
  width(text: string, size: number): number {
    return this.split(text).reduce(
      (sum, { text: words, typeface: { font } }) =>
        sum + (font.layout(words).advanceWidth * size) / font.unitsPerEm,
      0,
    );
  }

  private split(text: string): { text: string; typeface: Typeface }[] {
    return remember(this.known, text, () => {
      const runs = [];
      for (const character of withoutControls(text).normalize("NFC")) {
        const found = character === "\n" ? MAIN_TYPEFACE : typefaceFor(character.codePointAt(0)!);
        const shown = found ? character : this.standIn(character);
        const typeface = found ?? MAIN_TYPEFACE;
        const last = runs.at(-1);
        if (last?.typeface.name === typeface.name) last.text += shown;
        else runs.push({ text: shown, typeface });
      }
      return runs;
    });
  }

  private standIn(character: string): string {
    if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return "";
    if (/\p{Zs}/u.test(character)) return " ";
    this.lackedCharacter = true;
    return `[U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}]`;
  }
}
