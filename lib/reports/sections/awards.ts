import { sumOf } from "@/lib/fees/ledger/ledger";
import { crossCheck } from "@/lib/fees/lodestar/cross-check";
import { formatDollars } from "@/lib/fees/money";
import type { MatterRecord } from "@/lib/fees/record/record";
import { timeIn } from "../case-file";
import { type Block, paragraph, type Section, subheading, table } from "../model";
import { describeCrossCheck, lodestarChart, lodestarTable } from "../tables/lodestar-tables";
import {
  awardsTable,
  distributionTable,
  fundTable,
  hasPayments,
  largestFirst,
  overpaidTable,
  paymentsTable,
} from "../tables/money-tables";
import { LODESTAR_EXPLAINED, OVERPAID_EXPLAINED, PAYMENTS_EXPLAINED } from "../wording";

const MOST_BARS = 24;

export function awardsSection({ ledger, awards }: MatterRecord): Section {
  const lines = largestFirst(awards);
  const others = lines.slice(MOST_BARS);
  const caption =
    others.length === 0
      ? "The awards, largest first."
      : `The ${MOST_BARS} largest awards. The other ${others.length} come to ${formatDollars(sumOf(others, (line) => line.awardCents))}.`;
  const bars = lines
    .slice(0, MOST_BARS)
    .map((line) => ({ label: line.name, cents: line.awardCents }));
  const blocks: Block[] = [
    paragraph("The awards are in whole cents, and they add up exactly to the amount divided."),
    table(fundTable(ledger, awards)),
    { kind: "bars", caption, bars },
    table(awardsTable(ledger, awards)),
  ];
  if (hasPayments(awards)) {
    blocks.push(subheading("What remains to be paid"), paragraph(PAYMENTS_EXPLAINED));
    blocks.push(table(paymentsTable(awards)));
  }
  const overpaid = overpaidTable(awards);
  if (overpaid.rows.length > 0) {
    blocks.push(subheading("Firms that have been overpaid"), paragraph(OVERPAID_EXPLAINED));
    blocks.push(table(overpaid));
  }
  return { title: "The awards", blocks };
}

export function lodestarSection({ awards, lodestar }: MatterRecord): Section {
  const title = "Lodestar cross-check";
  const check = crossCheck(largestFirst(awards), lodestar);
  if (!check) {
    return {
      title,
      blocks: [paragraph("No hours or rates were entered, so there is no cross-check.")],
    };
  }
  const chart = lodestarChart(check);
  return {
    title,
    blocks: [
      paragraph(LODESTAR_EXPLAINED),
      ...describeCrossCheck(check).map((sentence) => paragraph(sentence)),
      ...(chart ? [chart] : []),
      table(lodestarTable(check)),
    ],
  };
}

export function distributionsSection(record: MatterRecord): Section {
  return {
    title: "Later distributions from the reserve",
    blocks: record.distributions.flatMap((distribution) => [
      paragraph(
        `On ${timeIn(record, distribution.at)}, ${formatDollars(distribution.cents)} was divided in proportion to the final awards. ${distribution.reason}`,
        `Distribution ${distribution.number}.`,
      ),
      table(distributionTable(distribution)),
    ]),
  };
}
