import { type ReactNode, useState } from "react";
import type { Atlas } from "@/lib/analyses/doctrine-space/atlas";
import type { PlacedOpinion } from "@/lib/analyses/doctrine-space/result";
import { plural } from "@/lib/plural";
import { Callout } from "@/lib/ui/callout";
import { TextAreaField } from "@/lib/ui/fields";

interface OpinionFormProps {
  atlas: Atlas;
  onPlace(opinion: PlacedOpinion): void;
}

export function OpinionForm({ atlas, onPlace }: OpinionFormProps): ReactNode {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();

  function place(): void {
    const opinion = atlas.place(text);
    setRefusal(opinion.position ? undefined : whyUnplaced(opinion));
    if (opinion.position) onPlace(opinion);
  }

  return (
    <div className="space-y-3 print:hidden">
      <TextAreaField
        label="Paste an opinion to place it"
        hint="Its citations to the U.S. Reports, such as 376 U.S. 254, place it on the map. The text stays in your browser."
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <button type="button" className="button" onClick={place}>
        Place it on the map
      </button>
      {refusal && <Callout tone="fault">{refusal}</Callout>}
    </div>
  );
}

function whyUnplaced({ unmatched }: PlacedOpinion): string {
  return unmatched.length === 0
    ? "The text has no citation to the U.S. Reports."
    : `The text has ${plural(unmatched.length, "citation")} to the U.S. Reports, but none to a case on this map.`;
}
