import { wholeLedgerTable } from "@/lib/reports/tables/money-tables";
import { tableCsv } from "@/lib/reports/table-csv";
import { type MatterGrant, ownParticipantId } from "../access/grant";
import { database } from "../database/client";
import type { Matter } from "../database/generated/client";
import { workingProtocol } from "../matters/protocol";
import { currentProposal } from "../proposals/current-proposal";
import { isOpenMatter } from "../proposals/is-open-matter";
import { matterCaption } from "../proposals/matter-caption";
import { isTextFormat } from "./document-request";
import { type Obtained, obtainDocument } from "./obtain-document";
import { finishedComparisonId, type ListedRecord, sealedRecords } from "./sealed-records";

const HIDDEN: Obtained = { status: "hidden" };

export async function getOrder(
  { matter }: MatterGrant<"matter.view">,
  format: string,
): Promise<Obtained> {
  if (!isTextFormat(format)) return HIDDEN;
  const terms = {
    matter: await matterCaption(database(), matter),
    fundCents: Number(matter.fundCents),
    protocol: await workingProtocol(database(), matter.id),
  };
  return obtainDocument(matter.id, { kind: "order", format, terms }, "protocol-order");
}

/** What every firm may have. The whole report is among it only under open disclosure. */
export async function getPublished(
  { matter }: MatterGrant<"proposal.view">,
  file: string,
): Promise<Obtained> {
  if (file === "ledger.csv") {
    const { awards } = (await currentProposal(database(), matter.id))!.terms;
    return { status: "ready", name: file, body: tableCsv(wholeLedgerTable(awards)) };
  }
  const mayHave =
    file.startsWith("public-edition.") ||
    (file.startsWith("report.") && (await isOpenMatter(database(), matter)));
  if (!mayHave) return HIDDEN;
  const [record] = await sealedRecords(database(), matter.id);
  return getFromRecord(matter, record, file);
}

/** Any document of any record that was ever sealed. Without `recordNumber`, of the latest. */
export async function getSealed(
  { matter }: MatterGrant<"results.view">,
  file: string,
  { recordNumber, firmId }: { recordNumber: string | null; firmId: string | null },
): Promise<Obtained> {
  const records = await sealedRecords(database(), matter.id);
  if (firmId !== null) {
    const [kind, format] = splitName(file);
    return kind === "statement" && records[0]
      ? getStatement(matter, records[0], firmId, format)
      : HIDDEN;
  }
  const record = records.find(
    ({ number }) => recordNumber === null || String(number) === recordNumber,
  );
  if (!record) return HIDDEN;
  if (file !== "record.json") return getFromRecord(matter, record, file);
  const { text } = await database().courtRecord.findUniqueOrThrow({ where: { id: record.id } });
  return { status: "ready", name: `record-${record.number}.json`, body: text };
}

export async function getOwnStatement(
  grant: MatterGrant<"award.view">,
  format: string,
): Promise<Obtained> {
  const [record] = await sealedRecords(database(), grant.matter.id);
  return getStatement(grant.matter, record, ownParticipantId(grant), format);
}

async function getStatement(
  matter: Matter,
  record: ListedRecord,
  firmId: string,
  format: string,
): Promise<Obtained> {
  const { proposed } = (await currentProposal(database(), matter.id))!.terms;
  const award = proposed.find((candidate) => candidate.firmId === firmId);
  if (!award || !isTextFormat(format)) return HIDDEN;
  const { protectiveOrder } = await database().participant.findUniqueOrThrow({
    where: { id: firmId },
  });
  const isOpen = await isOpenMatter(database(), matter);
  const isFull = isOpen || protectiveOrder !== null;
  const request = {
    kind: "statement",
    format,
    recordId: record.id,
    isOpen,
    firmId,
    isFull,
  } as const;
  return obtainDocument(matter.id, request, `statement-${award.name}`);
}

async function getFromRecord(
  matter: Matter,
  record: ListedRecord,
  file: string,
): Promise<Obtained> {
  const [kind, format] = splitName(file);
  const isText = kind === "report" || kind === "public-edition" || kind === "sealed-appendix";
  const wanted =
    isText && isTextFormat(format)
      ? ({ kind, format } as const)
      : file === "workbook.xlsx" && ({ kind: "workbook", format: "xlsx" } as const);
  if (!wanted) return HIDDEN;

  const isOpen = await isOpenMatter(database(), matter);
  const showsMethods = kind === "public-edition" ? isOpen : kind !== "sealed-appendix";
  const comparisonId = showsMethods ? await finishedComparisonId(database(), record) : undefined;
  const request = { ...wanted, recordId: record.id, isOpen, comparisonId };
  return obtainDocument(matter.id, request, `${kind}-${record.number}`);
}

function splitName(file: string): [kind: string, format: string] {
  const dot = file.indexOf(".");
  return [file.slice(0, dot), file.slice(dot + 1)];
}
