import { type ReactNode, useState } from "react";
import { formatBytes, MATTER_FILE_LIMITS } from "@/lib/limits";
import type { ImportPreview } from "@/lib/server/ballots/import-ratings";
import type { ActionResult } from "@/lib/ui/action-result";
import { Callout } from "@/lib/ui/callout";
import { InputField, TextAreaField } from "@/lib/ui/fields";
import { Table } from "@/lib/ui/table";
import { callAction, useIsLive } from "@/lib/ui/use-action";
import { importRatingsAction, previewImportAction } from "./actions";
import type { GridStore } from "./grid-store";

interface Reading {
  file: File;
  answers: object;
  /** Null while the server is at work. */
  result: ActionResult<ImportPreview> | null;
}

interface Import {
  reading: Reading | null;
  read(file: File, answers?: object): Promise<void>;
  paste(text: string): void;
  accept(): Promise<void>;
  discard(): void;
}

const TOO_LARGE = `That file is over the limit of ${formatBytes(MATTER_FILE_LIMITS.bytes)}.`;

/** The server keeps nothing between steps: the file is sent again with each answer. */
export function useImport(matterId: string, store: GridStore): Import {
  const [reading, setReading] = useState<Reading | null>(null);

  async function read(file: File, answers: object = {}): Promise<void> {
    setReading({ file, answers, result: null });
    await store.save();
    const result =
      file.size > MATTER_FILE_LIMITS.bytes
        ? { ok: false as const, code: "too-large", message: TOO_LARGE }
        : await callAction(previewImportAction, { matterId, file, answers });
    setReading({ file, answers, result });
  }

  async function accept(): Promise<void> {
    const { file, answers } = reading!;
    setReading({ file, answers, result: null });
    const result = await callAction(importRatingsAction, { matterId, file, answers });
    await store.reload();
    setReading(result.ok ? null : { file, answers, result });
  }

  const paste = (text: string): void => void read(new File([text], "The pasted table"));
  return { reading, read, paste, accept, discard: () => setReading(null) };
}

export function ImportPanel({ matterId, upload }: { matterId: string; upload: Import }): ReactNode {
  const { reading } = upload;
  const isLive = useIsLive();
  const template = `/matters/${matterId}/ratings/template`;
  if (reading) {
    return (
      <div className="card space-y-4 outline-none" tabIndex={-1} ref={focusOnce}>
        <h2>{reading.file.name}</h2>
        {reading.result ? (
          <Outcome upload={upload} file={reading.file} result={reading.result} />
        ) : (
          <p role="status">Reading…</p>
        )}
      </div>
    );
  }
  return (
    <div className="card grid gap-4 sm:grid-cols-2">
      <InputField
        label="Upload a spreadsheet"
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.jsonl,.gz"
        disabled={!isLive}
        onChange={({ target }) => target.files?.[0] && upload.read(target.files[0])}
        hint={
          <>
            CSV or Excel: a matrix, or columns of rater, rated and score. Blank template:{" "}
            <a href={template} download>
              Excel
            </a>{" "}
            or{" "}
            <a href={`${template}?format=csv`} download>
              CSV
            </a>
            .
          </>
        }
      />
      <TextAreaField
        label="Or paste a table"
        hint="With the firms’ names. You see how it was read before it is kept."
        rows={1}
        value=""
        onChange={() => {}}
        onPaste={({ clipboardData }) => upload.paste(clipboardData.getData("text/plain"))}
      />
    </div>
  );
}

function focusOnce(element: HTMLElement | null): void {
  element?.focus();
}

function Outcome({
  upload,
  file,
  result,
}: {
  upload: Import;
  file: File;
  result: ActionResult<ImportPreview>;
}): ReactNode {
  const discard = (
    <button className="button-quiet" onClick={upload.discard}>
      Use another file
    </button>
  );
  if (!result.ok) {
    return (
      <>
        <Callout tone={result.choices ? "caution" : "fault"}>{result.message}</Callout>
        <div className="flex flex-wrap gap-3">
          {result.choices?.map(({ label, options }) => (
            <button key={label} className="button" onClick={() => upload.read(file, options)}>
              {label}
            </button>
          ))}
          {discard}
        </div>
        <p className="text-muted text-sm">Nothing has been changed.</p>
      </>
    );
  }
  const { reading, effects, cautions, corner } = result.value;
  return (
    <>
      <ul className="list-disc space-y-1 pl-5">
        {[...reading, ...effects].map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      {cautions.map((caution) => (
        <Callout key={caution} tone="caution">
          {caution}
        </Callout>
      ))}
      <Table
        label="The first rows and columns, as read"
        rows={corner.rows}
        columns={[
          { heading: "The first raters", cell: ({ rater }) => rater },
          ...corner.firms.map((firm, column) => ({
            heading: firm,
            className: "text-right",
            cell: ({ scores }: (typeof corner.rows)[number]) => scores[column],
          })),
        ]}
      />
      <div className="flex flex-wrap gap-3">
        <button className="button" onClick={upload.accept}>
          Accept these ratings
        </button>
        {discard}
      </div>
    </>
  );
}
