import type { Rendering } from "@/lib/reports/render.task";
import { database } from "../database/client";
import { fromJson } from "../database/json";
import { log } from "../log";
import { composeDocument } from "./compose-document";
import type { DocumentRequest } from "./document-request";

/** Renders and stores a requested document. One that is already stored is never replaced. */
export async function fillDocument(
  id: string,
  render: (job: Rendering) => Promise<Uint8Array>,
): Promise<void> {
  const db = database();
  const where = { id, bytes: null };
  const document = await db.document.findFirst({ where, select: { request: true } });
  if (!document) return;
  try {
    const job = await composeDocument(db, fromJson<DocumentRequest>(document.request));
    await db.document.updateMany({ where, data: { bytes: new Uint8Array(await render(job)) } });
  } catch (error) {
    log.error({ err: error, documentId: id }, "A document could not be rendered");
    await db.document.updateMany({ where, data: { failed: true } });
  }
}
