import { awardChanges } from "@/lib/fees/ledger/award-changes";
import { formatDollars } from "@/lib/fees/money";
import type { MatterRecord, RecordedObjection } from "@/lib/fees/record/record";
import { plural } from "@/lib/plural";
import { type Edition, timeIn } from "../case-file";
import { type Block, note, paragraph, type Section, subheading, table } from "../model";
import { changesTable, largestFirst } from "../tables/money-tables";
import { describeAdjustment, OUTCOME_LABELS } from "../wording";

/** One decision of the special master, which may exclude several ratings at once. */
export interface ExclusionDecision {
  at: string;
  reason: string;
  excluded: MatterRecord["exclusions"];
}

export function exclusionDecisions({ exclusions }: MatterRecord): ExclusionDecision[] {
  const decisions = new Map<string, ExclusionDecision>();
  for (const exclusion of exclusions) {
    const { at, reason } = exclusion;
    const key = `${at} ${reason}`;
    if (!decisions.has(key)) decisions.set(key, { at, reason, excluded: [] });
    decisions.get(key)!.excluded.push(exclusion);
  }
  return [...decisions.values()];
}

export function exclusionsSection(record: MatterRecord, edition: Edition): Section {
  const thin = edition === "withheld" ? [] : record.thinCoverage;
  return {
    title: "Exclusions and adjustments",
    blocks: [
      ...exclusionBlocks(record, edition),
      ...adjustmentBlocks(record),
      ...thin.map(({ name, reason }) =>
        paragraph(
          `Its award rests on fewer than four raters, and may stand for this reason: ${reason}`,
          `${name}.`,
        ),
      ),
    ],
  };
}

function exclusionBlocks(record: MatterRecord, edition: Edition): Block[] {
  const decisions = exclusionDecisions(record);
  if (decisions.length === 0) return [paragraph("No rating or ballot was excluded.")];
  if (edition === "withheld") {
    return [
      paragraph("Some ratings were excluded. Which they were, and why, is set out under seal."),
    ];
  }
  const sealed = edition === "full" ? "The names are" : "The names and the reasons are";
  return [
    paragraph(`These exclusions were made. Nothing was deleted. ${sealed} in the sealed appendix.`),
    ...decisions.map(({ at, reason, excluded }, index) => {
      const ballots = excluded.filter(({ ratedId }) => ratedId === null).length;
      const ratings = excluded.length - ballots;
      const what = [
        ballots > 0 && plural(ballots, "whole ballot"),
        ratings > 0 && plural(ratings, "rating"),
      ];
      // A reason is free text, and may name the firms.
      const why = edition === "full" ? ` Reason: ${reason}` : "";
      const text = `Made on ${timeIn(record, at)}, of ${what.filter(Boolean).join(" and ")}.${why}`;
      return paragraph(text, `Exclusion ${index + 1}.`);
    }),
  ];
}

function adjustmentBlocks({ ledger, awards }: MatterRecord): Block[] {
  const formulaOf = new Map(awards.lines.map(({ name, formulaCents }) => [name, formulaCents]));
  const adjusted = ledger.firms.flatMap(({ name, adjustment }) => {
    if (!adjustment) return [];
    const formulaCents = formulaOf.get(name) ?? null;
    const formula =
      formulaCents === null
        ? "outside the formula, since no rating links it to the other firms"
        : `where the formula gave ${formatDollars(formulaCents)}`;
    return [
      paragraph(
        `${describeAdjustment(adjustment)}, ${formula}. Reason: ${adjustment.reason}`,
        `${name}.`,
      ),
    ];
  });
  const lead =
    adjusted.length > 0
      ? "These awards were fixed or adjusted. The others were then rebalanced in proportion to their shares."
      : "No award was fixed or adjusted.";
  return [paragraph(lead), ...adjusted];
}

export function objectionsSection(record: MatterRecord, edition: Edition): Section {
  const { objections, proposals, final } = record;
  const none = final ? "No objection was filed." : "No objection has been filed so far.";
  const some = `${plural(objections.length, "objection was", "objections were")} filed.`;
  const withheld =
    " The grounds of an objection and the reasons for a ruling may describe ratings, so they are under seal.";
  return {
    title: "Objections and rulings",
    blocks: [
      paragraph(
        objections.length === 0 ? none : `${some}${edition === "withheld" ? withheld : ""}`,
      ),
      ...objections.flatMap((objection) => objectionBlocks(record, objection, edition)),
      ...proposals.slice(1).flatMap(({ number, reason, awards }, index) => {
        const changes = awardChanges(proposals[index].awards, awards);
        const effect = changes.length > 0 ? "It changed these awards." : "It changed no award.";
        return [
          subheading(`Revision ${number - 1}`),
          paragraph(`${reason} ${effect}`),
          ...(changes.length > 0 ? [table(changesTable(changes))] : []),
        ];
      }),
    ],
  };
}

function objectionBlocks(
  record: MatterRecord,
  { number, firm, at, text, attachments, ruling }: RecordedObjection,
  edition: Edition,
): Block[] {
  const filed = `Filed on ${timeIn(record, at)}.`;
  const ruled = ruling
    ? `${OUTCOME_LABELS[ruling.outcome]}, on ${timeIn(record, ruling.at)}.`
    : "The special master has not yet ruled.";
  if (edition === "withheld")
    return [paragraph(`${filed} ${ruled}`, `Objection ${number}, by ${firm}.`)];
  const names = attachments.map(({ name }) => name).join("; ");
  return [
    subheading(`Objection ${number}, by ${firm}`),
    note(names ? `${filed} Attached: ${names}.` : filed),
    paragraph(text),
    paragraph([ruled, ruling?.text].filter(Boolean).join(" "), "Ruling."),
  ];
}

export function findingsSection({ findings, awards }: MatterRecord): Section {
  const findingOn = new Map(findings.map(({ name, text }) => [name, text]));
  return {
    title: "Findings for each firm",
    blocks: largestFirst(awards).flatMap(({ name, awardCents }) => {
      const text = findingOn.get(name);
      return text ? [paragraph(text, `${name}, ${formatDollars(awardCents)}.`)] : [];
    }),
  };
}
