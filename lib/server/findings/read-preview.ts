import { isInputError } from "@/lib/errors";
import type { Allocation } from "@/lib/fees/allocation";
import { computeLedger } from "@/lib/fees/ledger/compute-ledger";
import type { MatterGrant } from "../access/grant";
import { type Database, database } from "../database/client";
import { fromJson } from "../database/json";
import { draftAwards } from "../ledger/draft-awards";
import { workingLedger } from "../ledger/working-ledger";
import { hasProposal } from "../proposals/current-proposal";
import { RUN_STATE, type RunState } from "../runs/watch-run";
import { namesIn } from "./names-in";
import { isCurrentPreview, type PreviewInput } from "./preview-exclusion";

export interface AwardChange {
  name: string;
  beforeCents: number;
  afterCents: number;
}

export interface Preview {
  run: RunState;
  findingKey: string | null;
  /** A null `rated` is the whole ballot. */
  excluded: { rater: string; rated: string | null }[];
  /** Once the run is done: every firm's award, or why it can't be shown. */
  effect?: { changes: AwardChange[]; warnings: string[] } | { fault: string };
  followsProposal: boolean;
}

export const STALE_PREVIEW =
  "The ballots or decisions have changed since this preview. Preview the exclusion again.";

export async function findPreviewRun(
  db: Database,
  matterId: string,
  id: string,
): Promise<{ run: RunState; input: PreviewInput; allocation: Allocation | null } | null> {
  const found = await db.run.findFirst({
    where: { id, matterId, kind: "exclusion-preview" },
    select: { ...RUN_STATE, input: true, result: true },
  });
  if (!found) return null;
  const { input, result, ...run } = found;
  return {
    run,
    input: fromJson<PreviewInput>(input),
    allocation: fromJson<Allocation | null>(result),
  };
}

export async function readPreview(
  { matter }: MatterGrant<"results.view">,
  runId: string,
): Promise<Preview | null> {
  const db = database();
  const found = /^[\w-]+$/.test(runId) ? await findPreviewRun(db, matter.id, runId) : null;
  if (!found) return null;
  const { run, input, allocation } = found;
  const nameOf = await namesIn(db, matter.id);
  return {
    run,
    findingKey: input.findingKey,
    excluded: input.exclusions.map(({ raterId, ratedId }) => ({
      rater: nameOf(raterId),
      rated: ratedId && nameOf(ratedId),
    })),
    effect: allocation ? await effectOf(db, matter.id, input, allocation) : undefined,
    followsProposal: await hasProposal(db, matter.id),
  };
}

async function effectOf(
  db: Database,
  matterId: string,
  input: PreviewInput,
  allocation: Allocation,
): Promise<Preview["effect"]> {
  if (!(await isCurrentPreview(db, matterId, input))) return { fault: STALE_PREVIEW };
  const { ledger } = await workingLedger(db, matterId);
  const before = await draftAwards(db, matterId, ledger);
  if (!before.awards) return { fault: before.fault ?? STALE_PREVIEW };
  try {
    const changes = computeLedger(ledger, allocation).lines.map(({ name, awardCents }, index) => ({
      name,
      beforeCents: before.awards.lines[index].awardCents,
      afterCents: awardCents,
    }));
    return { changes, warnings: allocation.diagnostics.warnings };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { fault: error.message };
  }
}
