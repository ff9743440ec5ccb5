import type { ResultColumn, ResultTable } from "../findings";
import type { AttributedOrder, Attribution } from "./attribution";
import type { Correction } from "./correction";
import type { Judge } from "./directory";
import { KIND_NAMES } from "./kind-names";

export interface Study {
  judges: Map<string | null, Judge>;
  orders: AttributedOrder[];
  attribution: Attribution;
  feeWaivers: Attribution;
  corrections: (Correction & { isApplied: boolean })[];
}

const texts = (...headings: string[]): ResultColumn[] => headings.map((heading) => ({ heading }));
const counts = (...headings: string[]): ResultColumn[] =>
  headings.map((heading) => ({ heading, format: "count" }));

export function resultTables({
  judges,
  orders,
  attribution,
  feeWaivers,
  corrections,
}: Study): ResultTable[] {
  const rates = (what: string, summary: Attribution): ResultTable["rows"] =>
    Object.entries(summary).map(([kind, { orders: count, compared, differing, rate }]) => {
      const by = kind === "all" ? "" : ` by ${kind === "magistrate" ? kind : "Article III"} judges`;
      return [what + by, count, compared, differing, rate];
    });
  const rulings = (name: string, title: string, key: "outcome" | "feeWaiver"): ResultTable => ({
    name,
    title,
    columns: [
      ...texts("Case"),
      ...counts("Entry"),
      ...texts("Date", "Judge", "Judge id", "Header's judge", "Differs", "Outcome"),
    ],
    rows: orders
      .filter((order) => order[key])
      .map((order) => [
        order.docketId,
        order.entry,
        order.date,
        judges.get(order.judgeId)?.name,
        order.judgeId,
        order.headerJudgeIds.map((id) => judges.get(id)!.name).join("; "),
        order.differs,
        order[key],
      ]),
  });
  const tables: ResultTable[] = [
    {
      name: "attribution",
      title: "How often the header names another judge",
      columns: [
        ...texts("Rulings"),
        ...counts("Found", "Both judges known", "Differ"),
        { heading: "Rate", format: "percent" },
      ],
      rows: [...rates("Orders", attribution), ...rates("Fee waivers", feeWaivers)],
    },
    {
      name: "judges",
      title: "Judges",
      columns: [
        ...texts("Judge", "Judge id", "Kind", "Courts", "FJC id"),
        ...counts("Cases", "Mentions"),
      ],
      rows: [...judges.values()].map(({ name, id, kind, courts, fjcId, cases, mentions }) => [
        name,
        id,
        KIND_NAMES[kind],
        courts.join(", "),
        fjcId,
        cases,
        mentions,
      ]),
    },
    rulings("orders", "Orders", "outcome"),
    rulings("fee-waivers", "Fee-waiver rulings", "feeWaiver"),
    {
      name: "corrections",
      title: "Corrections",
      columns: texts("Action", "Court", "Spelling", "Into court", "Into spelling", "Applied"),
      rows: corrections.map(({ action, court, spelling, intoCourt, intoSpelling, isApplied }) => [
        action,
        court,
        spelling,
        intoCourt,
        intoSpelling,
        isApplied,
      ]),
    },
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}
