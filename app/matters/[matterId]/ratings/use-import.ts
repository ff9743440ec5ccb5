import { useState } from "react";
import { formatBytes, MATTER_FILE_LIMITS } from "@/lib/limits";
import type { ImportPreview } from "@/lib/server/ballots/import-ratings";
import type { ActionResult } from "@/lib/ui/action-result";
import { callAction } from "@/lib/ui/use-action";
import { importRatingsAction, previewImportAction } from "./actions";
import type { GridStore } from "./grid-store";

interface Reading {
  file: File;
  answers: object;
  /** Null while the server is at work. */
  result: ActionResult<ImportPreview> | null;
}

export interface Import {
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
