import { expect } from "vitest";
import type { MatterRecord } from "@/lib/fees/record/record";
import { verifyRecord } from "@/lib/fees/record/verify/verify-record";
import { quietComputation } from "@/lib/numerics/computation";
import render from "@/lib/reports/render.task";
import { database } from "@/lib/server/database/client";
import { fillDocument } from "@/lib/server/documents/fill-document";
import type { Obtained } from "@/lib/server/documents/obtain-document";
import { sealedRecords } from "@/lib/server/documents/sealed-records";
import { fileObjection } from "@/lib/server/objections/file-objection";
import { draftProposal } from "@/lib/server/proposals/draft-proposal";
import { proposeAllocation } from "@/lib/server/proposals/propose-allocation";
import { UNFINISHED } from "@/lib/server/runs/start-run";
import { TINY_PDF } from "../../support/documents";
import { buildMatter, type TestMatter } from "../../support/matters";
import { doRunsHere } from "../../support/runs";

/** Leaves out the comparison of methods, which is slow and which the browser's test covers. */
export async function finishRuns(matterId: string) {
  await database().run.updateMany({
    where: { matterId, kind: "comparison", status: UNFINISHED },
    data: { status: "cancelled", finishedAt: new Date() },
  });
  await doRunsHere(matterId);
}

export function quickMatter(plan: Parameters<typeof buildMatter>[0]) {
  return buildMatter({ method: "pairwise", finishRuns, ...plan });
}

export async function propose(matter: TestMatter, reason = "Revised.", days = 21) {
  const digest = (await draftProposal(database(), matter.id)).content?.digest ?? "";
  await proposeAllocation(await matter.as("matter.decide"), { digest, days, reason });
  await finishRuns(matter.id);
}

export async function object(
  matter: TestMatter,
  firm: number,
  files = [new File([TINY_PDF], "A.pdf")],
) {
  const grant = await matter.as("objection.file", matter.firms[firm].email);
  return fileObjection(grant, { text: "SECRET GROUNDS", attachments: files });
}

export async function verifiedRecord(matter: TestMatter): Promise<MatterRecord> {
  const [{ id }] = await sealedRecords(database(), matter.id);
  const { text } = await database().courtRecord.findUniqueOrThrow({ where: { id } });
  expect(await verifyRecord(text, quietComputation(0))).toMatchObject({ outcome: "verified" });
  return JSON.parse(text);
}

/** Stands in for the worker while a download waits. */
export async function downloaded(request: Promise<Obtained>) {
  let isWaiting = true;
  const ended = request.finally(() => (isWaiting = false));
  while (isWaiting) {
    const waiting = await database().document.findMany({ where: { bytes: null, failed: false } });
    for (const { id } of waiting) await fillDocument(id, async (job) => render.run(job));
  }
  const obtained = await ended;
  if (obtained.status !== "ready") throw new Error(`The document is ${obtained.status}`);
  return Buffer.from(obtained.body);
}
