import { type ReactNode, useState } from "react";
import { InputField, SelectField } from "@/lib/ui/fields";

const OPTIONS_SHOWN = 200;

interface ChooserProps<Item> {
  label: string;
  searchLabel: string;
  items: Item[];
  chosen: Item | undefined;
  nameOf(item: Item): string;
  /** Further words by which it is found. */
  keywordsOf(item: Item): string;
  onChoose(item: NoInfer<Item>): void;
}

/** A list that may be very long, with a box that narrows it and picks the first match. */
export function Chooser<Item extends { id: string }>(props: ChooserProps<Item>): ReactNode {
  const { items, chosen, nameOf, keywordsOf, onChoose } = props;
  const [matches, setMatches] = useState<Item[]>();
  const found = matches ?? items;
  const shown = [...new Set([...found.slice(0, OPTIONS_SHOWN), ...(chosen ? [chosen] : [])])];

  function search(query: string): void {
    const words = query.toLowerCase().split(/\s+/);
    const fitting = items.filter((item) => {
      const text = `${nameOf(item)} ${keywordsOf(item)}`.toLowerCase();
      return words.every((word) => text.includes(word));
    });
    setMatches(fitting);
    if (fitting.length > 0 && query.trim()) onChoose(fitting[0]);
  }

  return (
    <div className="grid gap-4 sm:grid-cols-[1fr_2fr] print:hidden">
      <InputField
        type="search"
        label={props.searchLabel}
        hint={
          found.length === 0
            ? "Nothing matches."
            : found.length > OPTIONS_SHOWN && `The list has the first ${OPTIONS_SHOWN}.`
        }
        onChange={(event) => search(event.target.value)}
      />
      <SelectField
        label={props.label}
        value={chosen?.id ?? ""}
        onChange={(event) => onChoose(shown.find(({ id }) => id === event.target.value)!)}
      >
        {!chosen && <option value="">Choose…</option>}
        {shown.map((item) => (
          <option key={item.id} value={item.id}>
            {nameOf(item)}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
