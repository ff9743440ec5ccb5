import { InputError } from "@/lib/errors";
import { type Column, textColumn } from "@/lib/tables/columns";

const PLAIN = /^[\w-]*$/;
/** pandas writes 3 as "3.0" in a column with blanks, and R writes 100000 as "1e+05". */
const RESPELLED_NUMBER = /^\d+(?:[.,]0+|(?:[.,]\d+)?e\+\d+)$/i;

/** An id, a code or a name that rows are matched by, in one spelling however it was saved. */
export function codeColumn(...names: string[]): Column<string> {
  const column = textColumn(...names);
  return {
    ...column,
    reader(context) {
      const read = column.reader(context);
      return (cell) => {
        const text = read(cell);
        if (PLAIN.test(text)) return text;
        const tidy = text.normalize("NFKC").replace(/\s+/g, " ");
        return RESPELLED_NUMBER.test(tidy) ? String(Number(tidy.replace(",", "."))) : tidy;
      };
    },
  };
}

export function refuseOver(limit: number, count: number, things: string, file: string): void {
  if (count <= limit) return;
  const cause = `There are more than ${limit.toLocaleString("en-US")} ${things}, which is the limit.`;
  throw new InputError("too-many-rows", cause, { place: { file } });
}
