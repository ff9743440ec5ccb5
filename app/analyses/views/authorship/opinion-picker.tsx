import { type ReactNode, useMemo, useState } from "react";
import { Attributor } from "@/lib/analyses/authorship/attributor";
import type { ShownOpinion } from "@/lib/analyses/authorship/compute";
import type { Model } from "@/lib/analyses/authorship/model";
import { splitCase } from "@/lib/analyses/authorship/reading/split-case";
import { InputField, SelectField, TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { OpinionEvidence } from "./opinion-evidence";

interface PickerProps {
  model: Model;
  given: ShownOpinion[];
}

export function OpinionPicker({ model, given }: PickerProps): ReactNode {
  const attributor = useMemo(() => new Attributor(model), [model]);
  const [opinions, setOpinions] = useState(given);
  const [picked, setPicked] = useState(0);

  function addPasted(form: FormData): void {
    const term = form.get("term") ? Number(form.get("term")) : undefined;
    const added = splitCase(String(form.get("text"))).map(({ text, authors }, index) => ({
      id: `Pasted opinion ${opinions.length - given.length + index + 1}`,
      signedBy: authors,
      text,
      setting: { term },
    }));
    if (added.length === 0) return;
    setOpinions([...opinions, ...added]);
    setPicked(opinions.length);
    document.getElementById("opinion")?.querySelector("select")?.focus();
  }

  return (
    <>
      <div id="opinion">
        <SelectField
          label="Opinion"
          value={picked}
          onChange={({ target }) => setPicked(Number(target.value))}
        >
          {opinions.map(({ id, signedBy }, index) => (
            <option key={index} value={index}>
              {signedBy.length > 0 ? `${id} (${signedBy.join(", ")})` : id}
            </option>
          ))}
        </SelectField>
      </div>
      <OpinionEvidence key={picked} attributor={attributor} opinion={opinions[picked]} />
      <Section
        title="Try another opinion"
        lead="The trained model answers at once, in your browser. What you paste is not stored."
      >
        <form action={addPasted} className="space-y-4">
          <TextAreaField label="Text of the opinion" name="text" required />
          <InputField label="Its term" hint="A year, if known." name="term" type="number" min={1} />
          <button className="button">Attribute it</button>
        </form>
      </Section>
    </>
  );
}
