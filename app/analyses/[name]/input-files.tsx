import type { ComponentProps, ReactNode } from "react";
import { formatBytes } from "@/lib/limits";
import type { ChosenFile } from "@/lib/server/analyses/analysis-runs";
import { FilePicker } from "./file-picker";
import { FilePreview } from "./file-preview";

type InputFilesProps = ComponentProps<typeof FilePicker> &
  Omit<ComponentProps<typeof FilePreview>, "file"> & {
    files: ChosenFile[];
    onRemove(file: ChosenFile): void;
  };

/** One of an analysis's inputs: its files, and the top of the first. */
export function InputFiles(props: InputFilesProps): ReactNode {
  const { input, files, onRemove } = props;
  const [first] = files;
  return (
    <fieldset className="card min-w-0 space-y-4">
      <legend className="float-left mb-1 w-full font-serif text-lg font-semibold">
        {input.title}
        {input.optional && " (optional)"}
      </legend>
      <p className="text-muted clear-left max-w-prose">{input.description}</p>
      <FilePicker {...props} />
      <ul className="space-y-1 empty:hidden">
        {files.map((file) => (
          <li key={file.id} className="flex flex-wrap items-baseline gap-x-3">
            <span className="font-semibold wrap-anywhere">{file.name}</span>
            <span className="text-muted">{formatBytes(file.size)}</span>
            {file.truth && <span className="badge">Simulated</span>}
            <button
              type="button"
              className="button-link"
              aria-label={`Remove ${file.name}`}
              onClick={() => onRemove(file)}
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      {first && !input.documents && (
        <FilePreview key={`${first.id} ${first.sheet}`} {...props} file={first} />
      )}
    </fieldset>
  );
}
