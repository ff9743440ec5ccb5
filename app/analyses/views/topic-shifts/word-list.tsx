import type { ReactNode } from "react";
import type { Scope } from "@/lib/analyses/topic-shifts/exploring/passages";
import { type ShownWord, WORDS_IN_A_LIST } from "@/lib/analyses/topic-shifts/page-data";
import { useExplorer, visibleWords } from "./explorer";

const TIMES = new Intl.NumberFormat("en-US", { maximumSignificantDigits: 2 });

interface WordListProps {
  label: string;
  words: (ShownWord & { times?: number })[];
  scope: Scope;
  most?: number;
  showsTimes?: boolean;
}

export function WordList({
  label,
  words,
  scope,
  most = WORDS_IN_A_LIST,
  showsTimes,
}: WordListProps): ReactNode {
  const { hidesNames, read } = useExplorer();
  const shown = visibleWords(words, hidesNames, most);
  if (shown.length === 0) return <p className="text-muted">No word stands out.</p>;
  return (
    <ul aria-label={label} className="flex flex-wrap gap-1.5">
      {shown.map(({ text, times }) => (
        <li key={text}>
          <button
            type="button"
            aria-haspopup="dialog"
            className="bg-accent-wash text-accent cursor-pointer rounded px-2 py-0.5 break-all hover:underline"
            onClick={() => read({ word: text, scope })}
          >
            {text}
            {showsTimes && times && (
              <span className="text-muted text-sm"> {TIMES.format(times)}×</span>
            )}
          </button>
        </li>
      ))}
    </ul>
  );
}
