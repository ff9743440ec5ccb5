import { setTimeout } from "node:timers/promises";
import { RELEASE } from "@/lib/fees/record/release";
import { fingerprint } from "@/lib/fingerprint";
import { database } from "../database/client";
import { toJson } from "../database/json";
import { enqueue } from "../queue/enqueue";
import type { DocumentRequest } from "./document-request";

const POLL_MILLISECONDS = 100;
const PATIENCE_MILLISECONDS = 25_000;
/** A document that has waited this long may have lost its job along with a worker. */
const LOST_MILLISECONDS = 5 * 60_000;

export type Obtained =
  | { status: "ready"; name: string; body: Uint8Array | string }
  | { status: "waiting" | "failed" | "hidden" };

/** Gives the stored file. The first request for it has a worker render it, and waits a while. */
export async function obtainDocument(
  matterId: string,
  request: DocumentRequest,
  name: string = request.kind,
): Promise<Obtained> {
  const id = fingerprint({ matterId, request, release: RELEASE });
  await database().$transaction(async (db) => {
    const lost = { createdAt: { lt: new Date(Date.now() - LOST_MILLISECONDS) } };
    await db.document.deleteMany({ where: { id, bytes: null, OR: [{ failed: true }, lost] } });
    const data = { id, matterId, request: toJson(request) };
    const { count } = await db.document.createMany({ data, skipDuplicates: true });
    if (count > 0) await enqueue(db, "render-document", id);
  });

  for (let waited = 0; waited < PATIENCE_MILLISECONDS; waited += POLL_MILLISECONDS) {
    const select = { bytes: true, failed: true };
    const { bytes, failed } = await database().document.findUniqueOrThrow({
      where: { id },
      select,
    });
    if (bytes) return { status: "ready", name: `${name}.${request.format}`, body: bytes };
    if (failed) return { status: "failed" };
    await setTimeout(POLL_MILLISECONDS);
  }
  return { status: "waiting" };
}
