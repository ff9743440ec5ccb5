import type { Adjustment, LedgerTerms } from "@/lib/fees/ledger/ledger";
import type { ProposalTerms } from "@/lib/fees/record/record";
import type { Database } from "../database/client";
import type { LedgerLine, Prisma } from "../database/generated/client";
import { readRoster } from "../matters/roster";

/** The ledger as it stands, with a line for each firm on the roster. No award is in it yet. */
export interface WorkingLedger extends Omit<ProposalTerms, "awards"> {
  version: number;
  /** In the order of `ledger.firms`. */
  firmIds: string[];
}

export async function workingLedger(db: Database, matterId: string): Promise<WorkingLedger> {
  const { fundCents, ledger: stored } = await db.matter.findUniqueOrThrow({
    where: { id: matterId },
    select: { fundCents: true, ledger: { include: { lines: true } } },
  });
  const lineOf = new Map(stored?.lines.map((line) => [line.firmId, line]));
  const { firms } = await readRoster(db, matterId);
  const lines = firms.map(({ id, name }) => ({ name, line: lineOf.get(id) }));

  const ledger: LedgerTerms = {
    grossCents: Number(fundCents),
    reserveCents: Number(stored?.reserveCents ?? 0),
    firms: lines.map(({ name, line }) => ({
      name,
      expensesCents: Number(line?.expensesCents ?? 0),
      capitalCents: Number(line?.capitalCents ?? 0),
      paidCents: Number(line?.paidCents ?? 0),
      adjustment: line && adjustmentOf(line),
    })),
  };
  return {
    version: stored?.version ?? 0,
    firmIds: firms.map(({ id }) => id),
    ledger,
    lodestar: lines.flatMap(({ name, line }) =>
      line?.hours ? [{ name, hours: line.hours, lodestarCents: Number(line.lodestarCents) }] : [],
    ),
    findings: lines.flatMap(({ name, line }) =>
      line?.finding ? [{ name, text: line.finding }] : [],
    ),
  };
}

function adjustmentOf(line: LedgerLine): Adjustment | undefined {
  const { adjustmentKind: kind, adjustmentCents, adjustmentReason: reason } = line;
  return kind ? { kind, cents: Number(adjustmentCents), reason } : undefined;
}

type LineFields = Omit<Prisma.LedgerLineCreateManyInput, "matterId" | "firmId">;

/** Makes the ledger and the line if need be. The caller holds the matter's lock. */
export async function writeLines(
  db: Database,
  matterId: string,
  lines: { firmId: string; fields: LineFields }[],
): Promise<void> {
  await db.ledger.createMany({ data: { matterId }, skipDuplicates: true });
  for (const { firmId, fields } of lines) {
    await db.ledgerLine.upsert({
      where: { matterId_firmId: { matterId, firmId } },
      create: { matterId, firmId, ...fields },
      update: fields,
      select: { firmId: true },
    });
  }
}
