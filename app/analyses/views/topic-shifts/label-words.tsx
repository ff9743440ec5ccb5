import type { ReactNode } from "react";
import { Section } from "@/lib/ui/section";
import { useExplorer } from "./explorer";
import { WordList } from "./word-list";

export function LabelWords({ kind }: { kind: "region" | "period" }): ReactNode {
  const { picture } = useExplorer();
  const [labels, lists] =
    kind === "region"
      ? [picture.regions, picture.regionWords]
      : [picture.periods, picture.periodWords];
  if (labels.length < 2) return null;
  return (
    <Section
      title={`Words that set a ${kind} apart`}
      lead={`How many times as often each word is used as in the other ${kind}s, allowing for the topics written on.`}
    >
      <div className="grid gap-x-8 gap-y-5 sm:grid-cols-2">
        {labels.map((label, at) => (
          <div key={label} className="min-w-0 break-inside-avoid space-y-2">
            <h3>{label}</h3>
            <WordList
              label={`Words of ${label}`}
              words={lists[at]}
              scope={{ [kind]: at }}
              most={labels.length > 8 ? 8 : 16}
              showsTimes
            />
          </div>
        ))}
      </div>
    </Section>
  );
}
