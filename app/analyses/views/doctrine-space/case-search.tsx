import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import type { MappedCase } from "@/lib/analyses/doctrine-space/result";
import { plural } from "@/lib/plural";
import { InputField } from "@/lib/ui/fields";
import { CaseList } from "./case-list";

interface CaseSearchProps {
  cases: MappedCase[];
  byFame: number[];
  onPick(index: number): void;
}

function searchable(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}.,'’]/gu, "");
}

export function CaseSearch({ cases, byFame, onPick }: CaseSearchProps): ReactNode {
  const [typed, setTyped] = useState("");
  const query = useDeferredValue(typed);
  const texts = useMemo(
    () =>
      cases.map(({ name, usCite, id, year }) => searchable(["", name, usCite, id, year].join(" "))),
    [cases],
  );
  const search = (wanted: string): number[] | undefined => {
    const words = searchable(wanted).split(/\s+/).filter(Boolean);
    if (words.length === 0) return undefined;
    return byFame.filter((index) => words.every((word) => texts[index].includes(word)));
  };
  const found = search(query);
  const pick = (index: number): void => {
    setTyped("");
    onPick(index);
  };

  return (
    <form
      role="search"
      className="min-w-0 flex-1 basis-64 space-y-2"
      onSubmit={(event) => {
        event.preventDefault();
        // The list may lag behind quick typing.
        const first = search(typed)?.[0];
        if (first !== undefined) pick(first);
      }}
    >
      <InputField
        label="Find a case"
        type="search"
        placeholder="Name or citation"
        autoComplete="off"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <div aria-live="polite">
        {found && (
          <CaseList
            key={query}
            title={`${plural(found.length, "case")} on the map`}
            cases={cases}
            indices={found}
            onPick={pick}
          />
        )}
      </div>
    </form>
  );
}
