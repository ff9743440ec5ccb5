import { runOnThread } from "@/lib/compute/thread-pool";
import render from "@/lib/reports/render.task";
import { fillDocument } from "@/lib/server/documents/fill-document";

/** On a thread, so that a report of hundreds of pages doesn't stall the worker's heartbeat. */
export function renderDocument(id: string): Promise<void> {
  return fillDocument(id, (job) => runOnThread(render, job, new AbortController().signal));
}
