import { CHUNK_BYTES, chunkCount } from "@/lib/analyses/chunks";
import type { StoredFile } from "@/lib/server/analyses/data-sets";
import type { ActionFailure, ActionResult } from "@/lib/ui/action-result";
import { callAction } from "@/lib/ui/use-action";
import { beginUploadAction, deleteDataSetAction, finishUploadAction } from "../actions";

const RETRY_DELAYS = [0, 1000, 3000, 9000];
const SENDERS = 2;

/** Sends a file a chunk at a time. One that fails or is cancelled leaves nothing behind. */
export async function uploadFile(
  file: File,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<ActionResult<StoredFile>> {
  const begun = await callAction(beginUploadAction, { name: file.name, size: file.size });
  if (!begun.ok) return begun;
  const id = begun.value;
  const count = chunkCount(file.size);
  let [next, sent] = [0, 0];
  let failure: ActionFailure | undefined;

  async function sendChunks(): Promise<void> {
    while (next < count && !failure) {
      const index = next++;
      const chunk = file.slice(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
      const outcome = await sendChunk(`/analyses/data/${id}/${index}`, chunk, signal);
      failure ??= outcome;
      onProgress(++sent / count);
    }
  }
  await Promise.all(Array.from({ length: SENDERS }, sendChunks));
  if (!failure) return callAction(finishUploadAction, { id });
  await callAction(deleteDataSetAction, { id });
  return failure;
}

async function sendChunk(
  address: string,
  body: Blob,
  signal: AbortSignal,
): Promise<ActionFailure | undefined> {
  for (const delay of RETRY_DELAYS) {
    if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
    const response = await fetch(address, { method: "PUT", body, signal }).catch(() => undefined);
    if (signal.aborted)
      return { ok: false, code: "cancelled", message: "The upload was cancelled." };
    if (response?.ok) return undefined;
    if (response && response.status < 500) break;
  }
  const message = "The upload stopped: the connection was lost, or you are signed out. Try again.";
  return { ok: false, code: "unreachable", message };
}
