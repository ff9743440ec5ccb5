"use client";

import { type ReactNode, type SubmitEvent, useState } from "react";
import type { FileInput } from "@/lib/analyses/analysis";
import { matchColumns } from "@/lib/analyses/match-columns";
import type { OptionField } from "@/lib/analyses/options";
import type { AnalysisRequest, ChosenFile } from "@/lib/server/analyses/analysis-runs";
import type { StoredFile } from "@/lib/server/analyses/data-sets";
import { Callout } from "@/lib/ui/callout";
import { InputField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { useAction } from "@/lib/ui/use-action";
import { loadExampleAction, startAnalysisAction } from "../actions";
import { InputFiles } from "./input-files";
import { OptionControl } from "./option-control";
import { ReadingControls } from "./reading-controls";

interface AnalysisFormProps {
  analysis: string;
  inputs: Record<string, FileInput>;
  fields: OptionField[];
  stored: StoredFile[];
  initial: Pick<AnalysisRequest, "options" | "answers"> & { files: ChosenFile[]; seed: string };
}

const GRID = "grid gap-x-6 gap-y-5 sm:grid-cols-2";

export function AnalysisForm({
  analysis,
  inputs,
  fields,
  stored,
  initial,
}: AnalysisFormProps): ReactNode {
  const [files, setFiles] = useState(initial.files);
  const [chosen, setChosen] = useState(initial.options);
  const [answers, setAnswers] = useState(initial.answers);
  const [seed, setSeed] = useState(initial.seed);
  const [headings, setHeadings] = useState<Record<string, string[]>>({});
  const [uploads, setUploads] = useState(0);
  const example = useAction(loadExampleAction);
  const start = useAction(startAnalysisAction);

  const filesOf = (input: string): ChosenFile[] => files.filter((file) => file.input === input);
  const headingsOf = (input = ""): string[] =>
    filesOf(input).length > 0 ? [...new Set(headings[input])] : [];
  const options = matchColumns(fields, chosen, headingsOf);
  const shown = fields.filter(({ columnOf }) => !columnOf || headingsOf(columnOf).length > 0);
  const isReady = Object.entries(inputs).every(
    ([key, { optional }]) => optional || filesOf(key).length > 0,
  );

  function pick(input: string, file: StoredFile): void {
    const stays = (other: ChosenFile): boolean =>
      other.input !== input || (inputs[input].several === true && other.id !== file.id);
    setFiles((current) => [...current.filter(stays), { ...file, input }]);
  }

  function loadExample(): void {
    example.run({ analysis }, (loaded) => {
      setFiles(loaded.files);
      setChosen(loaded.options);
    });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    start.run({ analysis, files, options, answers, seed: seed.trim() || undefined });
  }

  const control = (field: OptionField): ReactNode => (
    <OptionControl
      key={field.key}
      field={field}
      value={options[field.key]}
      headings={headingsOf(field.columnOf)}
      onChange={(value) => setChosen({ ...chosen, [field.key]: value })}
    />
  );

  return (
    <form method="post" onSubmit={submit}>
      <Section title="1. Choose the data">
        <p>
          No data at hand?{" "}
          <button
            type="button"
            className="button-link"
            disabled={example.busy}
            onClick={loadExample}
          >
            Load a simulated example
          </button>
        </p>
        {example.result?.ok === false && <Callout tone="fault">{example.result.message}</Callout>}
        {Object.entries(inputs).map(([key, input]) => (
          <InputFiles
            key={key}
            input={input}
            stored={stored}
            files={filesOf(key)}
            onPick={(file) => pick(key, file)}
            onRemove={(file) => setFiles(files.filter((other) => other !== file))}
            onBusy={(isBusy) => setUploads((count) => count + (isBusy ? 1 : -1))}
            onHeadings={(found) => setHeadings((current) => ({ ...current, [key]: found }))}
            onSheet={(sheet) =>
              setFiles(files.map((file) => (file.input === key ? { ...file, sheet } : file)))
            }
            usesOf={(heading) =>
              fields
                .filter(
                  (field) =>
                    field.columnOf === key && [options[field.key]].flat().includes(heading),
                )
                .map(({ title }) => title)
            }
          />
        ))}
      </Section>

      <Section
        title="2. Check the settings"
        lead={!isReady && "These appear once the data is chosen."}
      >
        {isReady && (
          <>
            <div className={GRID}>{shown.filter(({ advanced }) => !advanced).map(control)}</div>
            <details>
              <summary>More options</summary>
              <div className={`${GRID} mt-3`}>
                {shown.filter(({ advanced }) => advanced).map(control)}
                <InputField
                  label="Seed (optional)"
                  hint="The same data, settings and seed always give the same result."
                  inputMode="numeric"
                  value={seed}
                  onChange={({ target }) => setSeed(target.value)}
                />
                <ReadingControls answers={answers} onChange={setAnswers} />
              </div>
            </details>
          </>
        )}
      </Section>

      <Section
        title="3. Run it"
        lead="It runs in the background. You can follow it, cancel it, or come back later."
      >
        {start.result?.ok === false && <Callout tone="fault">{start.result.message}</Callout>}
        <button className="button" disabled={!isReady || uploads > 0 || start.busy}>
          Run the analysis
        </button>
      </Section>
    </form>
  );
}
