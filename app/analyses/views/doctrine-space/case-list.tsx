import { type ReactNode, useState } from "react";
import { caseTitle, type MappedCase } from "@/lib/analyses/doctrine-space/result";
import { shorten } from "@/lib/ui/chart-style";

const FIRST_SHOWN = 5;
const MORE_SHOWN = 50;
const TITLE_CHARACTERS = 90;

interface CaseListProps {
  title: string;
  cases: MappedCase[];
  indices: number[];
  onPick(index: number): void;
}

export function CaseList({ title, cases, indices, onPick }: CaseListProps): ReactNode {
  const [shown, setShown] = useState(FIRST_SHOWN);
  return (
    <div className="min-w-0 text-sm">
      <p className="font-semibold">{title}</p>
      <ul aria-label={title}>
        {indices.slice(0, shown).map((index) => (
          <li key={index} className="py-1 break-words">
            <button
              type="button"
              className="button-link max-w-full text-left"
              onClick={() => onPick(index)}
            >
              {shorten(caseTitle(cases[index]), TITLE_CHARACTERS)}
            </button>{" "}
            <span className="text-muted">
              {[cases[index].year, cases[index].issue].filter(Boolean).join(" · ")}
            </span>
          </li>
        ))}
      </ul>
      {indices.length > shown && (
        <button
          type="button"
          className="button-quiet mt-1"
          onClick={() => setShown(shown + MORE_SHOWN)}
        >
          Show more
        </button>
      )}
    </div>
  );
}
