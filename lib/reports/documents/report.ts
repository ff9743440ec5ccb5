import { formatDollars } from "@/lib/fees/money";
import type { MatterRecord } from "@/lib/fees/record/record";
import { plural } from "@/lib/plural";
import { type CaseFile, courtDocument, type Edition, SEALED, timeIn } from "../case-file";
import { type Block, numberSections, paragraph, type Report, type Section } from "../model";
import { receiptsAppendix, technicalAppendix } from "../sections/appendices";
import { awardsSection, distributionsSection, lodestarSection } from "../sections/awards";
import { exclusionsSection, findingsSection, objectionsSection } from "../sections/decisions";
import { methodSection, participantsSection, procedureSection } from "../sections/procedure";
import { sensitivitySection } from "../sections/sensitivity";

const TITLE = "Report and recommendation of the special master";

/** Under confidential disclosure it shows more than a firm may see, so it is filed under seal. */
export function fullReport(file: CaseFile): Report {
  const { matter } = file.record;
  const legend = file.isOpen ? undefined : SEALED;
  return courtDocument(matter, { title: TITLE, legend, blocks: reportBlocks(file, "full") });
}

export function publicReport(file: CaseFile): Report {
  const { matter } = file.record;
  const edition = file.isOpen ? "public" : "withheld";
  const blocks = [...reportBlocks(file, edition), ...receiptsAppendix(file.record)];
  return courtDocument(matter, { title: TITLE, legend: "Public edition", blocks });
}

function reportBlocks(file: CaseFile, edition: Edition): Block[] {
  const { record } = file;
  return [
    summary(record),
    ...numberSections([
      procedureSection(record),
      participantsSection(record, edition),
      methodSection(record),
      awardsSection(record),
      lodestarSection(record),
      sensitivitySection(file, edition),
      exclusionsSection(record, edition),
      objectionsSection(record, edition),
      findingsSection(record),
      distributionsSection(record),
      recommendation(record),
    ]),
    ...technicalAppendix(file, edition),
  ];
}

function summary(record: MatterRecord): Block {
  const { ledger, awards, proposals, final, formula, protocol, firstClose } = record;
  const divided = formatDollars(awards.divisibleCents - awards.unallocatedCents);
  const sentences = [
    `This report divides ${divided} in fees among ${plural(awards.lines.length, "firm")}, from a gross fund of ${formatDollars(ledger.grossCents)}.`,
    "The division rests on the firms' ratings of one another's contributions.",
    protocol.method === firstClose.protocol.method
      ? "The method that combines them was fixed before any award was computed."
      : "The method that combines them was changed after rating closed, as section 1 sets out.",
    proposals.length > 1 && `It sets out revision ${proposals.length - 1} of the allocation.`,
    final && "The allocation is final.",
    !formula.diagnostics.sound && "The computation did not pass its own checks: see Appendix A.",
  ];
  return paragraph(sentences.filter(Boolean).join(" "));
}

function recommendation(record: MatterRecord): Section {
  const { objectionsCloseAt } = record.proposals[record.proposals.length - 1];
  const next = record.final
    ? `The allocation became final on ${timeIn(record, record.final.at)}.`
    : `A firm may object until ${timeIn(record, objectionsCloseAt)}. See Fed. R. Civ. P. 53(f).`;
  return {
    title: "Recommendation",
    blocks: [
      paragraph(
        `The special master recommends that the Court adopt the awards set out above. ${next}`,
      ),
      { kind: "signature", name: record.matter.master, office: "Special Master" },
    ],
  };
}
