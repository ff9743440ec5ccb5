import type { Allocation } from "@/lib/fees/allocation";
import type { Comparison } from "@/lib/fees/compare-methods";
import type { CaseFile, SupersededRun } from "@/lib/reports/case-file";
import { protocolOrder } from "@/lib/reports/documents/protocol-order";
import { fullReport, publicReport } from "@/lib/reports/documents/report";
import { sealedAppendix } from "@/lib/reports/documents/sealed-appendix";
import { firmStatement, type StatementView } from "@/lib/reports/documents/statement";
import { workbookSheets } from "@/lib/reports/documents/workbook";
import type { Rendering } from "@/lib/reports/render.task";
import type { Database } from "../database/client";
import { fromJson } from "../database/json";
import { settledFindings } from "../findings/settled-findings";
import { allProposals } from "../proposals/current-proposal";
import { explainedAllocation } from "../runs/allocation-runs";
import type { DocumentRequest, RecordSource } from "./document-request";

interface Origin {
  matterId: string;
  runId: string;
  sealedAt: Date;
}

export async function composeDocument(db: Database, request: DocumentRequest): Promise<Rendering> {
  if (request.kind === "order")
    return { format: request.format, report: protocolOrder(request.terms) };
  const { file, origin } = await openCaseFile(db, request);
  if (request.kind === "workbook") return { format: "xlsx", sheets: workbookSheets(file) };

  const { format } = request;
  switch (request.kind) {
    case "report":
      return { format, report: fullReport(file) };
    case "public-edition":
      return { format, report: publicReport(file) };
    case "sealed-appendix": {
      const findings = (await settledFindings(db, origin.matterId)).filter(
        ({ settledAt }) => settledAt <= origin.sealedAt,
      );
      return { format, report: sealedAppendix(file, findings, await supersededRuns(db, origin)) };
    }
    case "statement": {
      const firm = file.record.protocol.firms.find(({ id }) => id === request.firmId)!;
      const view = request.isFull ? ({ level: "full" } as const) : await bandedView(db, origin);
      return { format, report: firmStatement(file, firm, view) };
    }
  }
}

async function openCaseFile(
  db: Database,
  { recordId, isOpen, comparisonId }: RecordSource,
): Promise<{ file: CaseFile; origin: Origin }> {
  const { matterId, text, createdAt, proposal } = await db.courtRecord.findUniqueOrThrow({
    where: { id: recordId },
    include: { proposal: { select: { runId: true } } },
  });
  const { notices, ratings = [], ballots = [] } = await explainedAllocation(db, proposal.runId);
  const comparison =
    comparisonId &&
    (await db.run.findUniqueOrThrow({ where: { id: comparisonId }, select: { result: true } }));
  const otherMethods = comparison ? fromJson<Comparison>(comparison.result).outcomes.slice(1) : [];
  return {
    file: { record: JSON.parse(text), notices, ratings, ballots, otherMethods, isOpen },
    origin: { matterId, runId: proposal.runId, sealedAt: createdAt },
  };
}

async function bandedView(db: Database, { matterId }: Origin): Promise<StatementView> {
  const [first] = await allProposals(db, matterId);
  return { level: "confidential", first: await explainedAllocation(db, first.runId) };
}

async function supersededRuns(db: Database, origin: Origin): Promise<SupersededRun[]> {
  const { matterId, runId, sealedAt } = origin;
  const runs = await db.run.findMany({
    where: { matterId, kind: "allocation", id: { not: runId }, createdAt: { lte: sealedAt } },
    orderBy: { createdAt: "asc" },
    select: { createdAt: true, label: true, status: true, inputHash: true, result: true },
  });
  return runs.map(({ createdAt, result, ...run }) => ({
    ...run,
    at: createdAt.toISOString(),
    firms: fromJson<Allocation | null>(result)?.firms ?? [],
  }));
}
