import { InputError } from "@/lib/errors";
import { MAX_BLANK_RUN } from "@/lib/limits";

const CONTENT = /[^ \t\n,;|"]/;

/** Passes text on, but refuses a run of empty rows longer than any spreadsheet could have saved. */
export async function* withoutEndlessBlanks(
  texts: AsyncIterable<string>,
  file: string,
): AsyncGenerator<string> {
  let [rows, characters] = [0, 0];
  for await (const text of texts) {
    if (CONTENT.test(text)) [rows, characters] = [0, 0];
    else {
      characters += text.length;
      for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) rows++;
    }
    if (rows > MAX_BLANK_RUN.rows || characters > MAX_BLANK_RUN.characters) {
      const cause = "The file runs on with nothing but empty rows. Delete them and save it again.";
      throw new InputError("file-too-large", cause, { place: { file } });
    }
    yield text;
  }
}
