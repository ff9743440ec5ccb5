import { type ReactNode, type SubmitEvent, useState } from "react";
import { termKey, wordFinder } from "@/lib/analyses/topic-shifts/reading/terms";
import { InputField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { useExplorer } from "./explorer";

export function WordSearch(): ReactNode {
  const { index, read } = useExplorer();
  const [missing, setMissing] = useState<string>();

  function search(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const typed = String(new FormData(event.currentTarget).get("word")).trim();
    const word = index!.words[wordFinder(index!.words)(termKey(typed)) ?? -1];
    setMissing(word ? undefined : typed);
    if (word) read({ word, scope: {} });
  }

  return (
    <div className="print:hidden">
      <Section title="Look up a word">
        <form onSubmit={search} className="flex items-end gap-3">
          <InputField label="Word" name="word" required />
          <button className="button-quiet shrink-0" disabled={!index}>
            Show its use
          </button>
        </form>
        <p role="status">
          {missing &&
            `“${missing}” is not among the ${index?.words.length.toLocaleString("en-US")} words of this run.`}
        </p>
      </Section>
    </div>
  );
}
