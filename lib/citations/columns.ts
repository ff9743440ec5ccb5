import { InputError } from "@/lib/errors";
import { type Column, textColumn } from "@/lib/tables/columns";

/** An id or a code. A column with blanks comes out of pandas as "3.0", which is read as "3". */
export function codeColumn(...names: string[]): Column<string> {
  const column = textColumn(...names);
  return {
    ...column,
    reader(context) {
      const read = column.reader(context);
      return (cell) => read(cell).replace(/^(\d+)[.,]0+$/, "$1");
    },
  };
}

export function refuseOver(limit: number, count: number, things: string, file: string): void {
  if (count <= limit) return;
  const cause = `There are more than ${limit.toLocaleString("en-US")} ${things}, which is the limit.`;
  throw new InputError("too-many-rows", cause, { place: { file } });
}
