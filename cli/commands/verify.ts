import type { Command } from "commander";
import { InputError } from "@/lib/errors";
import { formatDollars, formatPercent } from "@/lib/fees/money";
import type { SealedRecord } from "@/lib/fees/record/record";
import { RELEASE } from "@/lib/fees/record/release";
import { listChecks } from "@/lib/fees/record/verify/list-checks";
import { type Verdict, verifyRecord } from "@/lib/fees/record/verify/verify-record";
import { formatBytes } from "@/lib/limits";
import { sourceFromPath } from "@/lib/tables/file-source";
import { decodeText } from "@/lib/tables/text";
import { commandComputation, jsonOption } from "../computing";
import { EXIT_STATUS } from "../exit-status";
import { printLine } from "../output";
import { printJson } from "../print-json";
import { printTable } from "../print-table";

const MOST_FAULTS_SHOWN = 20;
/** 500 firms that all rate each other make a record of about 30 MB. */
const MAX_RECORD_BYTES = 256 * 1024 * 1024;

const STATUS: Record<Verdict["outcome"], number> = {
  verified: 0,
  failed: EXIT_STATUS.failedVerification,
  "needs-release": EXIT_STATUS.needsAnotherRelease,
};

export default function verifyCommand(command: Command): void {
  command
    .description("Checks a record's hashes, recomputes its allocation and compares every cent.")
    .argument("<record>", "a matter's record, or one written by `allocate --record`")
    .option("--fingerprint <hex>", "fail unless it is the record with this fingerprint")
    .addOption(jsonOption())
    .action(verifyFile);
}

async function verifyFile(
  file: string,
  flags: { fingerprint?: string; json?: boolean },
): Promise<void> {
  const verdict = await verifyRecord(
    await readText(file),
    commandComputation(0),
    flags.fingerprint,
  );
  process.exitCode = STATUS[verdict.outcome];
  const { outcome } = verdict;
  const record = outcome === "failed" ? undefined : verdict.record;
  const checked = record ? listChecks(record, outcome === "verified") : [];
  const faults = outcome === "failed" ? verdict.faults : [];
  const summary = summarize(verdict);
  if (flags.json) {
    const release = outcome === "needs-release" ? verdict.release : undefined;
    return printJson({
      outcome,
      summary,
      fingerprint: record?.fingerprint,
      release,
      checked,
      faults,
    });
  }

  printLine(summary);
  for (const sentence of checked) printLine(`  ${sentence}`);
  for (const { path, message } of faults.slice(0, MOST_FAULTS_SHOWN))
    printLine(`  ${path}: ${message}`);
  if (faults.length > MOST_FAULTS_SHOWN)
    printLine(`  --json lists all ${faults.length} differences.`);
  if (outcome === "verified") printAwards(verdict.record);
}

async function readText(file: string): Promise<string> {
  const source = sourceFromPath(file);
  const tooLarge = new InputError(
    "too-large",
    `A record is at most ${formatBytes(MAX_RECORD_BYTES)}.`,
  );
  if ((source.size ?? 0) > MAX_RECORD_BYTES) throw tooLarge;
  let text = "";
  for await (const part of decodeText(source.open(), file)) {
    text += part;
    if (text.length > MAX_RECORD_BYTES) throw tooLarge;
  }
  return text;
}

function summarize(verdict: Verdict): string {
  if (verdict.outcome === "verified") return "The record is verified.";
  if (verdict.outcome === "failed") return "The record FAILED verification.";
  const { record, release } = verdict;
  const cause = record
    ? `Its shares come from version ${record.methodVersion} of ${record.protocol.method}, which this release (${RELEASE}) cannot recompute.`
    : `Its fingerprint holds, but this release (${RELEASE}) cannot read its format.`;
  return `The record is NOT verified. ${cause} Verify it with Meruit ${release}, which wrote it.`;
}

function printAwards({ awards, formula }: SealedRecord): void {
  const rows = awards
    ? awards.lines.map(({ name, awardCents }) => [name, formatDollars(awardCents)])
    : formula.firms.map(({ name, share }) => [name, formatPercent(share, 4)]);
  printLine();
  printTable<string[]>(
    [
      { heading: "Firm", cell: ([name]) => name },
      { heading: awards ? "Award" : "Share", cell: ([, figure]) => figure, align: "right" },
    ],
    rows,
  );
  for (const warning of formula.diagnostics.warnings) printLine(`Warning: ${warning}`);
}
