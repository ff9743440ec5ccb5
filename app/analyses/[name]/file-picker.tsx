import { type ReactNode, useEffect, useRef, useState } from "react";
import type { FileInput } from "@/lib/analyses/analysis";
import { DATA_FILE_LIMITS, formatBytes, MAX_XLSX_HELD_BYTES } from "@/lib/limits";
import type { StoredFile } from "@/lib/server/analyses/data-sets";
import { Callout } from "@/lib/ui/callout";
import { InputField, SelectField, TextAreaField } from "@/lib/ui/fields";
import { useIsLive } from "@/lib/ui/use-action";
import { uploadFile } from "./upload-file";

interface FilePickerProps {
  input: FileInput;
  stored: StoredFile[];
  onPick(file: StoredFile): void;
  onBusy(isBusy: boolean): void;
}

/** Upload, paste or reuse: each way ends in a stored data set. */
export function FilePicker({ input, stored, onPick, onBusy }: FilePickerProps): ReactNode {
  const [upload, setUpload] = useState<{ name: string; fraction: number }>();
  const [fault, setFault] = useState("");
  const [pasted, setPasted] = useState("");
  const cancellation = useRef<AbortController>(null);
  const isDisabled = !useIsLive() || upload !== undefined;
  useEffect(() => () => cancellation.current?.abort(), []);

  async function send(files: File[]): Promise<void> {
    const { signal } = (cancellation.current = new AbortController());
    setFault("");
    onBusy(true);
    for (const file of files) {
      const report = (fraction: number): void => setUpload({ name: file.name, fraction });
      report(0);
      const outcome = await uploadFile(file, signal, report);
      if (!outcome.ok) {
        setFault(outcome.message);
        break;
      }
      onPick(outcome.value);
    }
    setUpload(undefined);
    onBusy(false);
  }

  const [most, mostOfExcel] = [DATA_FILE_LIMITS.bytes, MAX_XLSX_HELD_BYTES].map(formatBytes);
  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <InputField
          type="file"
          // The browser's own "No file chosen" would contradict the list of files beneath.
          className="input mt-1 text-transparent"
          label={input.several ? "Upload files" : "Upload a file"}
          hint={
            input.documents
              ? `Up to ${most}.`
              : `CSV or JSON Lines up to ${most}, Excel up to ${mostOfExcel}.`
          }
          multiple={input.several}
          disabled={isDisabled}
          onChange={({ target }) => send([...(target.files ?? [])]).then(() => (target.value = ""))}
        />
        {stored.length > 0 && (
          <SelectField
            label="Or use one of your data sets"
            value=""
            disabled={isDisabled}
            onChange={({ target }) => onPick(stored[target.selectedIndex - 1])}
          >
            <option value="">Choose…</option>
            {stored.map(({ id, name, size }) => (
              <option key={id} value={id}>{`${name} (${formatBytes(size)})`}</option>
            ))}
          </SelectField>
        )}
      </div>
      {input.documents && (
        <details className="space-y-2">
          <summary>Or paste the text</summary>
          <TextAreaField
            label="Text"
            rows={8}
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
          <button
            type="button"
            className="button-quiet"
            disabled={isDisabled}
            onClick={() => send([new File([pasted], "Pasted text.txt")])}
          >
            Use this text
          </button>
        </details>
      )}
      {upload && (
        <div className="space-y-1">
          <progress aria-label={`Uploading ${upload.name}`} value={upload.fraction} />
          <button
            type="button"
            className="button-link"
            onClick={() => cancellation.current?.abort()}
          >
            Cancel the upload
          </button>
        </div>
      )}
      {fault && <Callout tone="fault">{fault}</Callout>}
    </>
  );
}
