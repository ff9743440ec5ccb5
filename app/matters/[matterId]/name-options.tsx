import type { ReactNode } from "react";

/** The options of a list of firms, with none chosen at first. */
export function NameOptions({ entries }: { entries: { id: string; name: string }[] }): ReactNode {
  return (
    <>
      <option value="">Choose one</option>
      {entries.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </>
  );
}
