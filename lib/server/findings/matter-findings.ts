import { InputError } from "@/lib/errors";
import type { CollusionCheck, Finding } from "@/lib/fees/collusion/finding";
import { nameKey } from "@/lib/fees/names";
import { fingerprint } from "@/lib/fingerprint";
import type { Database } from "../database/client";
import type { Finding as FindingRow, Question } from "../database/generated/client";
import { fromJson, toJson } from "../database/json";
import { readRoster } from "../matters/roster";
import { currentCheck } from "./current-check";

/** A finding with the ids of those it names, since an amendment may respell a name. */
export interface FindingDetail extends Finding {
  /** In the order of `firms`. */
  raterIds: string[];
  /** In the order of `ratings`. */
  ratingIds: { raterId: string; ratedId: string }[];
}

export interface MatterFinding extends Pick<
  FindingRow,
  "key" | "outcome" | "reason" | "settledAt"
> {
  detail: FindingDetail;
  questions: Question[];
}

/** The current check's findings, strongest first, then any others that the master once took up. */
export async function matterFindings(
  db: Database,
  matterId: string,
): Promise<{ check: CollusionCheck | null; findings: MatterFinding[] }> {
  const check = await currentCheck(db, matterId);
  const { raters } = await readRoster(db, matterId);
  const ids = new Map(raters.map(({ id, name }) => [nameKey(name), id]));
  const byKey = new Map<string, MatterFinding>();
  for (const finding of check?.findings ?? []) {
    const detail = withIds(finding, (name) => ids.get(nameKey(name))!);
    const key = keyOf(detail);
    byKey.set(key, { key, detail, outcome: null, reason: null, settledAt: null, questions: [] });
  }
  const rows = await db.finding.findMany({
    where: { matterId },
    orderBy: { createdAt: "asc" },
    include: { questions: { orderBy: [{ askedAt: "asc" }, { id: "asc" }] } },
  });
  for (const { key, detail, outcome, reason, settledAt, questions } of rows) {
    // A settled finding is shown as it stood when it was settled.
    const fresh = outcome ? undefined : byKey.get(key)?.detail;
    byKey.set(key, {
      key,
      detail: fresh ?? fromJson<FindingDetail>(detail),
      outcome,
      reason,
      settledAt,
      questions,
    });
  }
  return { check, findings: [...byKey.values()] };
}

/** Stores a finding of the current check, so that questions and a decision can hang on it. */
export async function takeUpFinding(
  db: Database,
  matterId: string,
  key: string,
): Promise<MatterFinding & { id: string }> {
  const finding = (await matterFindings(db, matterId)).findings.find((each) => each.key === key);
  if (!finding) {
    throw new InputError("stale", "That finding is not in the latest check. Reload the page.");
  }
  const detail = toJson(finding.detail);
  const { id } = await db.finding.upsert({
    where: { matterId_key: { matterId, key } },
    create: { matterId, key, detail },
    update: { detail },
    select: { id: true },
  });
  return { ...finding, id };
}

export function refuseIfSettled({ outcome }: Pick<MatterFinding, "outcome">): void {
  if (outcome) throw new InputError("settled", "That finding has already been settled.");
}

function withIds(finding: Finding, idOf: (name: string) => string): FindingDetail {
  return {
    ...finding,
    raterIds: finding.firms.map(idOf),
    ratingIds: finding.ratings.map(({ rater, rated }) => ({
      raterId: idOf(rater),
      ratedId: idOf(rated),
    })),
  };
}

function keyOf({ kind, raterIds, ratingIds }: FindingDetail): string {
  const target = kind === "mark-down" ? ratingIds[0].ratedId : null;
  return fingerprint([kind, raterIds.toSorted(), target]).slice(0, 16);
}
