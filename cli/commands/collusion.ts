import type { Command } from "commander";
import { checkCollusion } from "@/lib/fees/collusion/check-collusion";
import type { CollusionCheck } from "@/lib/fees/collusion/finding";
import {
  describeChance,
  describeFinding,
  describeStake,
  describeWeakness,
  FINDING_TITLES,
  LEAD_NOT_PROOF,
} from "@/lib/fees/collusion/wording";
import {
  addAllocationOptions,
  type AllocationFlags,
  allocationJob,
} from "../fees/allocation-options";
import { withRatingFile } from "../fees/read-rating-file";
import { printLine, printMessage } from "../output";
import { printJson } from "../print-json";

export default function collusionCommand(command: Command): void {
  addAllocationOptions(command)
    .description("Looks for ratings that chance would rarely produce, and prices them.")
    .action(checkFiles);
}

async function checkFiles(files: string[], flags: AllocationFlags): Promise<void> {
  for (const [index, file] of files.entries()) {
    const check = await withRatingFile(file, flags, (read) => {
      const about = files.length > 1 ? ` on ${file}` : "";
      for (const { message } of read.notices) printMessage(`Note${about}: ${message}`);
      const { input, computation } = allocationJob(read, flags);
      return checkCollusion(input, computation);
    });
    if (flags.json) {
      const findings = check.findings.map((finding) => ({
        ...finding,
        sentence: describeFinding(finding),
      }));
      printJson({ ...check, findings });
    } else {
      if (index > 0) printLine();
      printCheck(file, check);
    }
  }
}

function printCheck(file: string, { findings, weaknesses, seed, fundCents }: CollusionCheck): void {
  const count = findings.length === 1 ? "1 finding" : `${findings.length || "no"} findings`;
  printLine(`${file}: ${count} (seed ${seed})`);
  findings.forEach((finding, index) => {
    printLine();
    printLine(`${index + 1}. ${FINDING_TITLES[finding.kind]} (p = ${finding.pValue.toFixed(3)})`);
    for (const line of [
      describeFinding(finding),
      describeChance(finding),
      describeStake(finding, fundCents),
    ]) {
      printLine(`   ${line}`);
    }
  });
  if (findings.length > 0) {
    printLine();
    printLine(LEAD_NOT_PROOF);
  }
  if (weaknesses.length > 0) {
    printLine();
    printLine("Weaknesses of the data:");
    for (const weakness of weaknesses) printLine(`   ${describeWeakness(weakness)}`);
  }
}
