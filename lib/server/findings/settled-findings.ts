import { describeChance, describeFinding, FINDING_TITLES } from "@/lib/fees/collusion/wording";
import type { Database } from "../database/client";
import { fromJson } from "../database/json";
import type { FindingDetail } from "./matter-findings";
import { namesIn } from "./names-in";

export interface SettledFinding {
  title: string;
  sentence: string;
  outcome: "dismissed" | "excluded";
  reason: string;
  settledAt: Date;
  answers: { rater: string; question: string; answer: string | null }[];
}

/** For the sealed appendix, in the order in which they were settled. */
export async function settledFindings(db: Database, matterId: string): Promise<SettledFinding[]> {
  const rows = await db.finding.findMany({
    where: { matterId, outcome: { not: null } },
    orderBy: { settledAt: "asc" },
    include: { questions: { orderBy: [{ askedAt: "asc" }, { id: "asc" }] } },
  });
  const nameOf = await namesIn(db, matterId);
  return rows.map(({ detail, outcome, reason, settledAt, questions }) => {
    const finding = fromJson<FindingDetail>(detail);
    return {
      title: FINDING_TITLES[finding.kind],
      sentence: `${describeFinding(finding)} ${describeChance(finding)}`,
      outcome: outcome!,
      reason: reason!,
      settledAt: settledAt!,
      answers: questions.map(({ raterId, text, answer }) => ({
        rater: nameOf(raterId),
        question: text,
        answer,
      })),
    };
  });
}
