import type { ReactNode } from "react";
import type { AnalysisRequest } from "@/lib/server/analyses/analysis-runs";
import { SelectField } from "@/lib/ui/fields";

type Answers = AnalysisRequest["answers"];

const QUESTIONS = [
  {
    key: "decimal",
    label: "Numbers are written",
    choices: [
      ["point", "1,234.5"],
      ["comma", "1.234,5"],
    ],
  },
  {
    key: "dates",
    label: "Dates are written",
    choices: [
      ["month-first", "Month first: 12/31/2024"],
      ["day-first", "Day first: 31/12/2024"],
    ],
  },
] as const;

/** Needed only for a file whose own numbers or dates don't show how they are meant. */
export function ReadingControls({
  answers,
  onChange,
}: {
  answers: Answers;
  onChange(answers: Answers): void;
}): ReactNode {
  return QUESTIONS.map(({ key, label, choices }) => (
    <SelectField
      key={key}
      label={label}
      value={answers[key] ?? ""}
      onChange={({ target }) => onChange({ ...answers, [key]: target.value || undefined })}
    >
      <option value="">As the file shows</option>
      {choices.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </SelectField>
  ));
}
