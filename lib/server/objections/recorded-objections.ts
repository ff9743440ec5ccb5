import type { RecordedObjection } from "@/lib/fees/record/record";
import type { Database } from "../database/client";

export async function recordedObjections(
  db: Database,
  matterId: string,
): Promise<RecordedObjection[]> {
  const rows = await db.objection.findMany({
    where: { matterId },
    orderBy: { number: "asc" },
    include: {
      proposal: { select: { number: true } },
      attachments: { orderBy: { position: "asc" }, select: { name: true, sha256: true } },
      ruling: true,
    },
  });
  // A firm that has since been struck from the roster keeps its objection.
  const firms = await db.participant.findMany({
    where: { matterId },
    select: { id: true, name: true },
  });
  const names = new Map(firms.map(({ id, name }) => [id, name]));
  return rows.map(({ number, proposal, firmId, createdAt, text, attachments, ruling }) => ({
    number,
    proposal: proposal.number,
    firmId,
    firm: names.get(firmId)!,
    at: createdAt.toISOString(),
    text,
    attachments,
    ruling: ruling && {
      outcome: ruling.outcome,
      text: ruling.text,
      at: ruling.createdAt.toISOString(),
    },
  }));
}
