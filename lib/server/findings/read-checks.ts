import type { BiasCheck } from "@/lib/fees/bias/check-bias";
import type { CollusionCheck } from "@/lib/fees/collusion/finding";
import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import type { Exclusion } from "../database/generated/client";
import { fromJson } from "../database/json";
import { formulaTerms } from "../ledger/formula-terms";
import { readRoster } from "../matters/roster";
import { hasProposal } from "../proposals/current-proposal";
import type { RunState } from "../runs/watch-run";
import { latestRunOf } from "./current-check";
import { type MatterFinding, matterFindings } from "./matter-findings";
import { namesIn } from "./names-in";

export interface Checks {
  /** Null where no finished check has seen the ballots as they stand. */
  check: CollusionCheck | null;
  latestRun: RunState | null;
  findings: MatterFinding[];
  exclusions: Exclusion[];
  followsProposal: boolean;
  divisibleCents: number;
  raters: { id: string; name: string; kind: "firm" | "neutral" }[];
  nameOf(id: string): string;
}

export async function readChecks({ matter }: MatterGrant<"checks.view">): Promise<Checks> {
  const db = database();
  // Read first, so that a run which ends meanwhile is still followed and reloads the page.
  const latestRun = await latestRunOf(db, matter.id, "collusion");
  const { raters } = await readRoster(db, matter.id);
  return {
    latestRun,
    ...(await matterFindings(db, matter.id)),
    exclusions: await db.exclusion.findMany({
      where: { matterId: matter.id },
      orderBy: { createdAt: "asc" },
    }),
    followsProposal: await hasProposal(db, matter.id),
    divisibleCents: (await formulaTerms(db, matter.id)).divisibleCents,
    raters: raters.map(({ id, name, kind }) => ({ id, name, kind })),
    nameOf: await namesIn(db, matter.id),
  };
}

export async function readBiasCheck({ matter }: MatterGrant<"checks.view">): Promise<{
  latestRun: RunState | null;
  done: { check: BiasCheck; at: Date } | null;
}> {
  const latestRun = await latestRunOf(database(), matter.id, "bias");
  const run = await database().run.findFirst({
    where: { matterId: matter.id, kind: "bias", status: "done" },
    orderBy: { createdAt: "desc" },
    select: { result: true, createdAt: true },
  });
  return { latestRun, done: run && { check: fromJson<BiasCheck>(run.result), at: run.createdAt } };
}
