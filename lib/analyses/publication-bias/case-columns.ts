import { InputError, type Place } from "@/lib/errors";
import { type Column, orBlank, textColumn, yesNoColumn } from "@/lib/tables/columns";
import { labelKey } from "@/lib/tables/labels";
import { quoted } from "@/lib/tables/sheet";

/** Yes or no; or, where the outcome to count is named, true for it and false for any other word. */
export function outcomeColumn(name: string, counted: string | undefined): Column<boolean> {
  if (counted === undefined) return yesNoColumn(name);
  const wanted = labelKey(counted);
  return {
    names: [name],
    reader(context) {
      const read = orBlank(textColumn(name)).reader(context);
      return (cell) => {
        const outcome = read(cell);
        if (outcome !== undefined) return labelKey(outcome) === wanted;
        throw new InputError("bad-cell", "This case has no outcome.", { place: context.place() });
      };
    },
  };
}

/** A blank means no in a column of ticks. Beside a typed no, it may mean that nobody looked. */
export function listColumn(name: string): Column<boolean> {
  return {
    names: [name],
    reader(context) {
      const read = yesNoColumn(name).reader(context);
      let firstBlank: Place | undefined;
      let hasNo = false;
      return (cell) => {
        const isListed = cell !== "" && read(cell);
        if (cell === "") firstBlank ??= context.place();
        else hasNo ||= !isListed;
        if (!(firstBlank && hasNo)) return isListed;
        const cause =
          `This cell under ${quoted(context.heading)} is empty, while others there say no. ` +
          "Enter yes or no (or 1 or 0).";
        throw new InputError("bad-cell", cause, { place: firstBlank });
      };
    },
  };
}
