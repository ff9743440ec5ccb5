import {
  Document,
  type FileChild,
  Footer,
  Header,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TextRun,
} from "docx";
import { shorten } from "@/lib/ui/chart-style";
import type { Block, Report } from "../model";
import { PAGE, TEXT_WIDTH } from "../style";
import { withoutControls } from "../text";
import { wordBars, wordScatter } from "./charts";
import { WORD_STYLES } from "./styles";
import { wordCaption, wordFacts, wordSignature, wordTable } from "./tables";
import { runs, twips } from "./text";

const NUMBERED = "numbered";

export function renderWord(report: Report): Promise<Buffer> {
  const margin = twips(PAGE.margin);
  const indent = { left: twips(24), hanging: twips(24) };
  const pageNumber = [new Tab(), "Page ", PageNumber.CURRENT, " of ", PageNumber.TOTAL_PAGES];
  const footer = new Paragraph({
    style: "PageFoot",
    tabStops: [{ type: "right", position: twips(TEXT_WIDTH) }],
    children: [...runs(shorten(report.footer, 100)), new TextRun({ children: pageNumber })],
  });
  const document = new Document({
    title: withoutControls(report.title),
    creator: "Meruit",
    styles: WORD_STYLES,
    numbering: {
      config: [
        {
          reference: NUMBERED,
          levels: [{ level: 0, format: "decimal", text: "%1.", style: { paragraph: { indent } } }],
        },
      ],
    },
    sections: [
      {
        properties: {
          page: {
            size: { width: twips(PAGE.width), height: twips(PAGE.height) },
            margin: { top: margin, right: margin, bottom: margin, left: margin, header: twips(44) },
          },
        },
        headers: { default: new Header({ children: [styled("Legend", report.legend ?? "")] }) },
        footers: { default: new Footer({ children: [footer] }) },
        children: [
          styled("Court", report.court),
          wordCaption(report),
          styled("Title", report.title),
          ...report.blocks.flatMap(setBlock),
        ],
      },
    ],
  });
  return Packer.toBuffer(document);
}

function setBlock(block: Block, position: number): FileChild[] {
  switch (block.kind) {
    case "heading":
      return [
        new Paragraph({
          heading: block.level === 1 ? "Heading1" : "Heading2",
          pageBreakBefore: block.newPage || undefined,
          children: runs(block.text),
        }),
      ];
    case "paragraph":
      return [new Paragraph({ style: "BodyText", children: led(block.text, block.lead) })];
    case "note":
      return [styled("Note", block.text)];
    case "numbered": {
      const numbering = { reference: NUMBERED, level: 0, instance: position };
      return block.items.map(
        ([lead, text]) =>
          new Paragraph({ style: "BodyText", numbering, children: led(text, lead) }),
      );
    }
    case "facts":
      return [wordFacts(block.facts), styled("AfterTable", "")];
    case "table":
      return [wordTable(block), styled("AfterTable", "")];
    case "bars":
    case "scatter": {
      const chart = block.kind === "bars" ? wordBars(block) : wordScatter(block);
      return [new Paragraph({ keepNext: true, children: [chart] }), styled("Note", block.caption)];
    }
    case "signature":
      return [wordSignature(block.name, block.office)];
  }
}

function styled(style: string, text: string): Paragraph {
  return new Paragraph({ style, children: runs(text) });
}

function led(text: string, lead?: string): TextRun[] {
  return [...(lead ? runs(`${lead} `, true) : []), ...runs(text)];
}
