// Times each document, and the verifier, on simulated matters. Sizes may be given: `-- record 24 150`.
import { serializeRecord } from "@/lib/fees/record/serialize-record";
import { verifyRecord } from "@/lib/fees/record/verify/verify-record";
import { quietComputation } from "@/lib/numerics/computation";
import { fullReport } from "@/lib/reports/documents/report";
import { sealedAppendix } from "@/lib/reports/documents/sealed-appendix";
import { firmStatement } from "@/lib/reports/documents/statement";
import { workbookSheets } from "@/lib/reports/documents/workbook";
import render from "@/lib/reports/render.task";
import { simulatedCase } from "../unit/record/simulated-case";
import { markdownTable } from "./markdown-table";
import { cpuSecondsOf } from "./time-process";

const cpuSeconds = async (work) => (await cpuSecondsOf(work)).toFixed(2);

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [24, 150, 500];
const printRow = markdownTable(
  ...["Firms", "Method", "Ratings", "Record, MB", "Report, PDF", "Report, Word", "Statement, PDF"],
  ...["Sealed appendix, PDF", "Workbook", "Verify", "Name an altered score"],
);

for (const size of sizes) {
  // The documents cost the same under any method, and a sampler takes minutes at the largest size.
  const method = size > 150 ? "pairwise" : "robust";
  const file = await simulatedCase(size, "open", method);
  const text = serializeRecord(file.record);
  const verify = async (record: string, expected: string) => {
    const { outcome } = await verifyRecord(record, quietComputation(0));
    if (outcome !== expected) throw new Error(`The record of ${size} firms: ${outcome}`);
  };
  const statement = () => firmStatement(file, file.record.protocol.firms[0], { level: "full" });
  printRow(
    size,
    method,
    file.ratings.length,
    (Buffer.byteLength(text) / 1e6).toFixed(2),
    await cpuSeconds(() => render.run({ format: "pdf", report: fullReport(file) })),
    await cpuSeconds(() => render.run({ format: "docx", report: fullReport(file) })),
    await cpuSeconds(() => render.run({ format: "pdf", report: statement() })),
    await cpuSeconds(() => render.run({ format: "pdf", report: sealedAppendix(file, [], []) })),
    await cpuSeconds(() => render.run({ format: "xlsx", sheets: workbookSheets(file) })),
    await cpuSeconds(() => verify(text, "verified")),
    await cpuSeconds(() => verify(text.replace(/"score":[^,}]+/, '"score":1e-9'), "failed")),
  );
}
