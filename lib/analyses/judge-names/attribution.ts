import type { Case } from "./cases";
import type { Judge } from "./directory";
import type { Outcome } from "./orders";

export interface AttributedOrder {
  docketId: string;
  entry: number;
  date: string;
  /** Null if the entry does not say who made it. */
  judgeId: string | null;
  /** The judges to whom the header assigns the case. */
  headerJudgeIds: string[];
  /** Null unless both are known. */
  differs: boolean | null;
  outcome: Outcome;
  feeWaiver?: Outcome;
}

export interface Disagreement {
  orders: number;
  /** Those for which both judges are known. */
  compared: number;
  differing: number;
  rate: number | null;
}

export function attributeOrders(cases: Case[]): AttributedOrder[] {
  return cases.flatMap(({ id: docketId, mentions, orders }) => {
    const assigned = mentions.filter(({ field }) => field === "assignedTo");
    const headerJudgeIds = [...new Set(assigned.flatMap(({ judgeId }) => judgeId ?? []))];
    return orders.map(({ entry, date, maker, outcome, feeWaiver }) => {
      const judgeId = maker?.judgeId ?? null;
      const differs =
        judgeId && headerJudgeIds.length > 0 ? !headerJudgeIds.includes(judgeId) : null;
      return { docketId, entry, date, judgeId, headerJudgeIds, differs, outcome, feeWaiver };
    });
  });
}

function disagreement(orders: AttributedOrder[]): Disagreement {
  const compared = orders.filter(({ differs }) => differs !== null).length;
  const differing = orders.filter(({ differs }) => differs).length;
  return {
    orders: orders.length,
    compared,
    differing,
    rate: compared ? differing / compared : null,
  };
}

export type Attribution = Record<"all" | "article-iii" | "magistrate", Disagreement>;

/** How often the header names the wrong judge, by the kind of judge who really ruled. */
export function summarizeAttribution(
  orders: AttributedOrder[],
  judges: Map<string | null, Judge>,
): Attribution {
  const ofKind = (kind: string): Disagreement =>
    disagreement(orders.filter(({ judgeId }) => judges.get(judgeId)?.kind === kind));
  return {
    all: disagreement(orders),
    "article-iii": ofKind("article-iii"),
    magistrate: ofKind("magistrate"),
  };
}
