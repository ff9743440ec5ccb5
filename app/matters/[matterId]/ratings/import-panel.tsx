import type { ReactNode } from "react";
import type { ImportPreview } from "@/lib/server/ballots/import-ratings";
import type { ActionResult } from "@/lib/ui/action-result";
import { Callout } from "@/lib/ui/callout";
import { InputField, TextAreaField } from "@/lib/ui/fields";
import { Table } from "@/lib/ui/table";
import { useIsLive } from "@/lib/ui/use-action";
import type { Import } from "./use-import";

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
