import { crossCheck } from "@/lib/fees/lodestar/cross-check";
import type { MatterRecord } from "@/lib/fees/record/record";
import { nameFinder } from "@/lib/fees/record/recorded-input";
import { type CaseFile, effectCents, SEALED } from "../case-file";
import { figureColumn, type Table, textColumn } from "../model";
import type { Sheet } from "../render-workbook";
import { figuresByMethod } from "../sections/sensitivity";
import { lodestarTable } from "../tables/lodestar-tables";
import {
  distributionTable,
  dollars,
  fundTable,
  largestFirst,
  wholeLedgerTable,
} from "../tables/money-tables";
import { ACCOUNT_COLUMNS, accountCells, givenRatings } from "../tables/rating-tables";
import { describeAdjustment } from "../wording";

export function workbookSheets(file: CaseFile): Sheet[] {
  const { record } = file;
  const check = crossCheck(largestFirst(record.awards), record.lodestar);
  const sheets = [
    { name: "Ledger", ...wholeLedgerTable(record.awards) },
    { name: "Fund", ...fundTable(record.ledger, record.awards) },
    { name: "Adjustments", ...adjustmentsTable(record) },
    ...(check ? [{ name: "Lodestar", ...lodestarTable(check) }] : []),
    ...record.distributions.map((distribution) => ({
      name: `Distribution ${distribution.number}`,
      ...distributionTable(distribution),
    })),
    { name: "Matrix", ...matrixTable(record) },
    { name: "Effects of ratings", ...ratingEffectsTable(file) },
    { name: "Effects of ballots", ...ballotEffectsTable(file) },
    { name: "Methods", ...methodsTable(file) },
    { name: "About", ...aboutTable(record) },
  ];
  return sheets.filter(({ rows }) => rows.length > 0);
}

function adjustmentsTable({ ledger }: MatterRecord): Table {
  return {
    columns: ["Firm", "Adjustment", "Reason"].map((heading) => textColumn(heading)),
    rows: ledger.firms.flatMap(({ name, adjustment }) =>
      adjustment ? [[name, describeAdjustment(adjustment), adjustment.reason]] : [],
    ),
  };
}

function matrixTable(record: MatterRecord): Table {
  const { firms } = record.protocol;
  const nameOf = nameFinder(record);
  return {
    columns: [textColumn("Rater"), ...firms.map(({ name }) => figureColumn(name))],
    rows: record.ballots.map(({ raterId, ratings }) => {
      const scores = new Map(ratings.map(({ ratedId, score }) => [ratedId, { number: score }]));
      return [nameOf(raterId), ...firms.map(({ id }) => scores.get(id) ?? null)];
    }),
  };
}

function ratingEffectsTable(file: CaseFile): Table {
  return {
    columns: [
      textColumn("Rater"),
      textColumn("Firm rated"),
      ...ACCOUNT_COLUMNS,
      textColumn("How it counted"),
      textColumn("Rater's reason"),
    ],
    rows: givenRatings(file).map((rating) => [
      rating.rater,
      rating.rated,
      ...accountCells(file.record, rating),
      rating.treatment,
      rating.ratersReason ?? null,
    ]),
  };
}

function ballotEffectsTable({ record, ballots }: CaseFile): Table {
  const names = record.formula.firms.map(({ name }) => name);
  return {
    columns: [textColumn("Ballot of"), ...["Reliability", ...names].map(figureColumn)],
    rows: ballots.map(({ rater, reliability, effectShares }) => [
      rater,
      { fraction: reliability, digits: 0 },
      ...names.map((_, firm) => dollars(effectCents(record, effectShares?.[firm] ?? null))),
    ]),
  };
}

function methodsTable(file: CaseFile): Table {
  const methods = figuresByMethod(file);
  return {
    columns: [textColumn("Firm"), ...methods.map(({ title }) => figureColumn(title))],
    rows: file.record.formula.firms.map(({ name }, firm) => [
      name,
      ...methods.map(({ cents }) => dollars(cents[firm])),
    ]),
  };
}

function aboutTable({ matter, fingerprint }: MatterRecord): Table {
  return {
    columns: [textColumn(SEALED), textColumn("It holds every ballot")],
    rows: [
      ["Matter", `${matter.caption}${matter.simulated ? " (simulated)" : ""}`],
      ["Court", matter.court],
      ["Docket", matter.docketNumber],
      ["Fingerprint of the record", fingerprint],
      ["An effect", "The formula's figure with a rating or ballot, less the figure without it"],
    ],
  };
}
