import { type ReactNode, useState } from "react";
import { nameKey } from "@/lib/fees/names";
import type { Peer } from "@/lib/server/ballots/own-ballot";
import { InputField } from "@/lib/ui/fields";
import { useIsLive } from "@/lib/ui/use-action";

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
  // Nothing can be ticked before the page's scripts run, so the server is spared the long list.
  const isLive = useIsLive();
  const wanted = searchKey(search);
  const found = wanted ? peers.filter(({ name }) => searchKey(name).includes(wanted)) : peers;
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
      <ul className="picker border-edge grid max-h-96 max-sm:max-h-80 items-start gap-x-6 overflow-y-auto rounded border bg-white px-3 py-2 sm:grid-cols-2">
        {!isLive && (
          <li className="text-muted py-2" style={{ height: `${1.25 * peers.length}rem` }}>
            Loading the firms…
          </li>
        )}
        {(isLive ? found : []).map(({ id, name, statement, isAffiliated, isAskedFor }) => (
          <li key={id}>
            <label>
              <input
                type="checkbox"
                checked={picked.has(id)}
                disabled={isAffiliated}
                onChange={() => onToggle(id)}
              />
              <span>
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
