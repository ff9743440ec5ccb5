import type { ReactNode } from "react";
import type { OptionField } from "@/lib/analyses/options";
import { ChoiceField, InputField, SelectField } from "@/lib/ui/fields";

interface OptionControlProps {
  field: OptionField;
  value: unknown;
  /** The headings to pick from, for an option that names columns. */
  headings: string[];
  onChange(value: unknown): void;
}

export function OptionControl({ field, value, headings, onChange }: OptionControlProps): ReactNode {
  const { title, description, choices, labels, columnOf } = field;
  const mayBeEmpty = !field.isRequired && field.default === undefined;
  const labelled = { label: mayBeEmpty ? `${title} (optional)` : title, hint: description };
  if (field.type === "boolean") {
    return (
      <ChoiceField
        label={title}
        hint={description}
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  }
  if (columnOf && field.isList) {
    const picked = (value ?? []) as string[];
    const toggle = (heading: string, isPicked: boolean): void => {
      const next = headings.filter((other) =>
        other === heading ? isPicked : picked.includes(other),
      );
      onChange(next.length > 0 ? next : undefined);
    };
    return (
      <fieldset className="min-w-0 sm:col-span-2">
        <legend className="font-semibold">{labelled.label}</legend>
        <p className="text-muted text-sm">{description}</p>
        <div className="mt-2 flex flex-wrap gap-x-6 gap-y-2">
          {headings.map((heading) => (
            <label key={heading} className="flex cursor-pointer items-center gap-2 wrap-anywhere">
              <input
                type="checkbox"
                checked={picked.includes(heading)}
                onChange={({ target }) => toggle(heading, target.checked)}
              />
              {heading}
            </label>
          ))}
        </div>
      </fieldset>
    );
  }

  const text = [value ?? []].flat().join(", ");
  const offered = columnOf ? headings : choices;
  if (!offered) {
    return (
      <InputField
        {...labelled}
        inputMode={field.type === "number" && !field.isList ? "decimal" : undefined}
        value={text}
        onChange={({ target }) => onChange(target.value)}
      />
    );
  }
  return (
    <SelectField {...labelled} value={text} onChange={({ target }) => onChange(target.value)}>
      {field.default === undefined && <option value="">{mayBeEmpty ? "None" : "Choose…"}</option>}
      {offered.map((choice) => (
        <option key={choice} value={choice}>
          {labels?.[choice] ?? choice}
        </option>
      ))}
    </SelectField>
  );
}
