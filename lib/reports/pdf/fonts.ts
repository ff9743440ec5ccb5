import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { create, type Font } from "fontkit";
import { withoutControls } from "../text";

const locate = createRequire(import.meta.url).resolve;

function fontFile(face: string): string {
  return locate(`@expo-google-fonts/source-serif-4/${face}/SourceSerif4_${face}.ttf`);
}

export const FONT_FILES = {
  normal: fontFile("400Regular"),
  bold: fontFile("600SemiBold"),
  italics: fontFile("400Regular_Italic"),
  bolditalics: fontFile("600SemiBold_Italic"),
};

/** All four faces have the same characters. */
const font = create(readFileSync(FONT_FILES.normal)) as Font;

export const MISSING_CHARACTER_NOTE =
  "A character that this document's typeface lacks is printed as its Unicode number, in the form " +
  "[U+4E2D]. The Word edition and the record have the character itself.";

/** Prepares one document's text, and remembers whether any of it lay outside the font. */
export class Lettering {
  lackedCharacter = false;

  set(text: string): string {
    return withoutControls(text)
      .normalize("NFC")
      .replace(/[^\n -~]/gu, (character) => this.setCharacter(character));
  }

  private setCharacter(character: string): string {
    const codePoint = character.codePointAt(0)!;
    if (font.hasGlyphForCodePoint(codePoint)) return character;
    if (/\p{Default_Ignorable_Code_Point}/u.test(character)) return "";
    if (/\p{Zs}/u.test(character)) return " ";
    this.lackedCharacter = true;
    return `[U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}]`;
  }
}

export function textWidth(text: string, size: number): number {
  return (font.layout(text).advanceWidth * size) / font.unitsPerEm;
}
