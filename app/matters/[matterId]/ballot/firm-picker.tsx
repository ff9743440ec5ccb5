import { type ReactNode, useState } from "react";
import { nameKey } from "@/lib/fees/names";
import type { Peer } from "@/lib/server/ballots/own-ballot";
import { InputField } from "@/lib/ui/fields";

const SEARCH_FROM = 12;

interface FirmPickerProps {
  peers: Peer[];
  picked: Set<string>;
  onToggle(id: string): void;
}

function searchKey(name: string): string {
  return nameKey(name).normalize("NFD").replace(/\p{M}/gu, "");
}

export function FirmPicker({ peers, picked, onToggle }: FirmPickerProps): ReactNode {
  const [search, setSearch] = useState("");
  const found = peers.filter(({ name }) => searchKey(name).includes(searchKey(search)));
  return (
    <>
      {peers.length >= SEARCH_FROM && (
        <InputField
          label="Find a firm"
          type="search"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul className="border-edge grid max-h-96 items-start gap-x-6 overflow-y-auto rounded border bg-white px-3 py-2 sm:grid-cols-2">
        {found.map(({ id, name, statement, isAffiliated, isAskedFor }) => (
          <li key={id}>
            <label className="flex min-h-10 cursor-pointer items-center gap-3 py-1">
              <input
                type="checkbox"
                checked={picked.has(id)}
                disabled={isAffiliated}
                onChange={() => onToggle(id)}
              />
              <span className="min-w-0 break-words">
                {name} {isAffiliated && <span className="badge">Affiliated</span>}
                {isAskedFor && !isAffiliated && (
                  <span className="badge bg-accent-wash text-accent">
                    The master asks for this one
                  </span>
                )}
              </span>
            </label>
            {statement && (
              <details className="ml-8 text-sm">
                <summary>Its statement</summary>
                <p className="mb-2 break-words whitespace-pre-line">{statement}</p>
              </details>
            )}
          </li>
        ))}
        {found.length === 0 && <li className="text-muted py-2">No firm has that in its name.</li>}
      </ul>
    </>
  );
}
