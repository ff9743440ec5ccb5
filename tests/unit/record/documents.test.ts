import { beforeAll, describe, expect, test } from "vitest";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars } from "@/lib/fees/money";
import type { CaseFile } from "@/lib/reports/case-file";
import { protocolOrder } from "@/lib/reports/documents/protocol-order";
import { fullReport, publicReport } from "@/lib/reports/documents/report";
import { sealedAppendix } from "@/lib/reports/documents/sealed-appendix";
import { firmStatement } from "@/lib/reports/documents/statement";
import { workbookSheets } from "@/lib/reports/documents/workbook";
import { facts, figureColumn, heading, paragraph, table, textColumn } from "@/lib/reports/model";
import { renderPdf } from "@/lib/reports/pdf/render-pdf";
import { renderWorkbook } from "@/lib/reports/render-workbook";
import { tableCsv } from "@/lib/reports/table-csv";
import { wholeLedgerTable } from "@/lib/reports/tables/money-tables";
import { renderWord } from "@/lib/reports/word/render-word";
import { pdfPages, pdfText, sheetRows, wordText, zipPart } from "../../support/documents";
import { HARD_NAMES, PLANTED, simulatedCase } from "./simulated-case";

let open: CaseFile;
let confidential: CaseFile;
beforeAll(async () => {
  open = await simulatedCase(12, "open");
  confidential = await simulatedCase(12, "confidential");
});

describe("rendering", () => {
  test("a hash stays on one line, however wide its digits", async () => {
    const hashes = [..."0abcdef"].map((digit) => digit.repeat(64));
    const blocks = [facts(hashes.map((hash) => ["Fingerprint", hash]))];
    const text = await pdfText(await renderPdf({ ...fullReport(open), blocks }));
    for (const hash of hashes) expect(text).toContain(hash);
  });

  test("the PDF and the Word file have every name, award and the fingerprint", async () => {
    const report = fullReport(open);
    const [pdf, word] = [
      await pdfText(await renderPdf(report)),
      wordText(await renderWord(report)),
    ];
    const awards = open.record.awards.lines.map(({ awardCents }) => formatDollars(awardCents));
    for (const text of [
      ...awards,
      ...HARD_NAMES.slice(0, 5),
      open.record.fingerprint,
      PLANTED.ruling,
    ]) {
      expect(pdf).toContain(text);
      expect(word).toContain(text);
    }
    expect(word).toContain("中伦 Law Group");
    expect(pdf).toContain("中伦 Law Group");
    expect(pdf).toContain("100.000%");
    expect(pdf).not.toContain("Unicode");
  });

  test("a PDF sets Chinese, Japanese and Korean, and numbers a character that it cannot set", async () => {
    const names = [
      "金杜律师事务所",
      "臺灣理律法律事務所",
      "西村あさひ法律事務所",
      "법무법인태평양",
    ];
    const blocks = [...names, "אב"].map((name) => paragraph(name, name));
    const text = await pdfText(await renderPdf({ ...fullReport(open), blocks }));
    for (const name of names) expect(text.replaceAll(" ", "")).toContain(name + name);
    expect(text).toContain("[U+05D0][U+05D1]");
    expect(text).toContain("printed as its Unicode number");
  });

  test("a long table repeats its header, and every page is numbered", async () => {
    const rows = Array.from({ length: 150 }, (_, index) => [`Firm ${index}`, { cents: index }]);
    const blocks = [table({ columns: [textColumn("Claimant"), figureColumn("Sum")], rows })];
    const report = { ...fullReport(open), blocks };
    const pages = await pdfPages(await renderPdf(report));
    expect(pages.length).toBeGreaterThan(2);
    for (const [index, page] of pages.entries()) {
      expect(page).toContain("Claimant Sum");
      expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
    }
    expect(pages.join()).not.toContain("Unicode");
    expect(zipPart(await renderWord(report), "word/document.xml")).toContain("<w:tblHeader");
  });

  test("text longer than a page is not lost, and control characters do no harm", async () => {
    const long = (end: string) => `a\u0000b\u000b${"word ".repeat(1500)}${"x".repeat(300)} ${end}`;
    const blocks = [
      heading("Heading"),
      paragraph(long("ONE")),
      { kind: "facts" as const, facts: [["Label", long("TWO")] as [string, string]] },
      table({ columns: [textColumn("Reason")], rows: [[long("THREE")]] }),
    ];
    const report = { ...fullReport(open), blocks };
    const pdf = await pdfText(await renderPdf(report));
    expect(pdf.match(/word|ONE|TWO|THREE/g)).toHaveLength(3 * 1501);
    expect(zipPart(await renderWord(report), "word/document.xml")).not.toMatch(/(?!\n)\p{Cc}/u);
  });

  test("the workbook has numbers for amounts, and no formula for a name", async () => {
    const bytes = await renderWorkbook(workbookSheets(open));
    const line = open.record.awards.lines[1];
    const row = (await sheetRows(bytes, "Ledger")).find(([name]) => name === "=SUM(A1)")!;
    expect(row.slice(1, 3)).toEqual([line.awardCents / 100, line.formulaCents! / 100]);
    expect((await sheetRows(bytes, "Matrix"))[0]).toContain("=SUM(A1)");
    expect(await sheetRows(bytes, "Effects of ratings")).toHaveLength(open.ratings.length + 2);
    expect(zipPart(bytes, "xl/worksheets/sheet1.xml")).not.toContain("<f>");
    expect(tableCsv(wholeLedgerTable(open.record.awards))).toMatch(/^"?'=SUM\(A1\)/m);
  });

  test("the report says so when the method was changed after the close", () => {
    const protocol = { ...open.record.protocol, method: "impartial" as const };
    const amended = { ...open, record: { ...open.record, protocol } };
    expect(JSON.stringify(fullReport(open))).toContain("was fixed before any award");
    expect(JSON.stringify(fullReport(amended))).toContain("was changed after rating closed");
  });

  test("the order states the method's limits, and leaves an unmade choice in brackets", () => {
    const { matter, protocol } = open.record;
    const order = protocolOrder({
      matter,
      fundCents: 1,
      protocol: { ...protocol, disclosure: null },
    });
    for (const text of [...METHOD_DESCRIPTIONS.robust.limits, "[Choose one.]"]) {
      expect(JSON.stringify(order)).toContain(text);
    }
  });
});

describe("disclosure", () => {
  const statement = (file: CaseFile, first = confidential) =>
    firmStatement(file, file.record.protocol.firms[2], {
      level: "confidential",
      first: { firms: first.record.formula.firms, ratings: first.ratings },
    });

  /** The same awards and receipts, with everything else about the ballots made different. */
  function withOtherSecrets(file: CaseFile) {
    const copy = structuredClone(file);
    const { record } = copy;
    for (const ballot of record.ballots) {
      if (ballot.raterId === record.protocol.firms[2].id) continue;
      ballot.ratings = [
        { ratedId: record.protocol.firms[2].id, score: 1, reason: "Other.", check: "" },
      ];
    }
    record.ballots[0].raterId = "Unrated";
    record.exclusions = record.ballots.map(({ raterId }) => ({
      raterId,
      ratedId: null,
      reason: raterId,
      at: record.final!.at,
    }));
    record.affiliations = [[record.ballots[1].raterId, record.ballots[2].raterId]];
    record.thinCoverage = [{ name: HARD_NAMES[0], reason: "Other." }];
    record.formula.diagnostics.warnings = ["Other."];
    for (const firm of record.formula.firms) firm.interval = [0, 1];
    for (const objection of record.objections) {
      Object.assign(objection, { text: "Other.", attachments: [] });
      objection.ruling!.text = "Other.";
    }
    return {
      ...copy,
      ratings: [],
      ballots: [],
      otherMethods: [],
      notices: [{ code: "", message: "Other." }],
    };
  }

  test("a confidential public edition and statement don't depend on what is sealed", () => {
    const changed = withOtherSecrets(confidential);
    expect(publicReport(changed)).toEqual(publicReport(confidential));
    expect(statement(changed)).toEqual(statement(confidential));
    expect(fullReport(changed)).not.toEqual(fullReport(confidential));
    expect(fullReport(confidential).legend).toMatch(/under seal/);
  });

  test("every public edition has the receipts and the fingerprint, and no exclusion's reason", () => {
    for (const file of [open, confidential]) {
      const text = JSON.stringify(publicReport(file));
      for (const { receipt } of file.record.ballots) expect(text).toContain(receipt);
      expect(text).toContain(file.record.fingerprint);
      expect(text).not.toContain(PLANTED.exclusionReason);
      expect(text).not.toContain(PLANTED.ratersReason);
    }
  });

  test("an open statement and the sealed appendix show the ratings and the exclusion", () => {
    const { ratedId } = open.record.exclusions[0];
    const rated = open.record.protocol.firms.find(({ id }) => id === ratedId)!;
    const text = JSON.stringify(firmStatement(open, rated, { level: "full" }));
    expect(text).toContain("Excluded by the special master.");
    expect(text).toContain(PLANTED.ratersReason);
    expect(JSON.stringify(sealedAppendix(open, [], []))).toContain(
      `the rating that ${HARD_NAMES[0]} gave ${rated.name}`,
    );
  });
});
