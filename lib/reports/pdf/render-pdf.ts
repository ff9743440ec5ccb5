import pdfmake, { type Content } from "pdfmake";
import { shorten } from "@/lib/ui/chart-style";
import { type Block, note, paragraph, type Report } from "../model";
import { COLOUR, PAGE, SIZE, TEXT_WIDTH } from "../style";
import { drawBars, drawScatter } from "./charts";
import { FONT_FILES, FONT_TABLE, MAIN_TYPEFACE } from "./fonts";
import { Lettering, MISSING_CHARACTER_NOTE } from "./lettering";
import { setFacts, setTable } from "./tables";

pdfmake.setFonts(FONT_TABLE);
pdfmake.setUrlAccessPolicy(() => false);
pdfmake.setLocalAccessPolicy((path) => FONT_FILES.has(path));

export function renderPdf(report: Report): Promise<Buffer> {
  const lettering = new Lettering();
  const content = [...setCaption(report, lettering), ...setBlocks(report.blocks, lettering)];
  const legend = lettering.set((report.legend ?? "").toUpperCase());
  const footer = lettering.set(shorten(report.footer, 100));
  if (lettering.lackedCharacter) content.push(setBlock(note(MISSING_CHARACTER_NOTE), lettering));

  return pdfmake
    .createPdf({
      info: { title: report.title, subject: report.caption, creator: "Meruit" },
      language: "en-US",
      displayTitle: true,
      pageSize: "LETTER",
      pageMargins: PAGE.margin,
      defaultStyle: { font: MAIN_TYPEFACE.name, fontSize: SIZE.body, lineHeight: 1.05 },
      // The top half inch is left to the stamp that electronic filing adds.
      header: {
        text: legend,
        bold: true,
        fontSize: SIZE.table,
        alignment: "center",
        marginTop: 44,
      },
      // pdfmake writes on what it lays out, so each page gets a copy.
      footer: (page, pages) => ({
        columns: [
          { text: structuredClone(footer) },
          { text: `Page ${page} of ${pages}`, alignment: "right", width: 80 },
        ],
        fontSize: SIZE.table,
        color: `#${COLOUR.muted}`,
        margin: [PAGE.margin, 24, PAGE.margin, 0],
      }),
      content,
    })
    .getBuffer();
}

function setCaption(report: Report, lettering: Lettering): Content[] {
  const centred = { bold: true, alignment: "center", fontSize: SIZE.title } as const;
  const half = TEXT_WIDTH / 2 - 18;
  return [
    { text: lettering.set(report.court.toUpperCase()), ...centred, marginBottom: 16 },
    {
      table: {
        widths: [half, half],
        body: [
          [
            { text: lettering.set(report.caption), border: [false, true, true, true] },
            { text: lettering.set(report.docketNumber), border: [false, false, false, false] },
          ],
        ],
      },
      layout: {
        hLineWidth: () => 0.6,
        vLineWidth: () => 0.6,
        paddingLeft: (column) => (column === 0 ? 0 : 20),
        paddingRight: (column) => (column === 0 ? 14 : 0),
        paddingTop: () => 10,
        paddingBottom: () => 10,
      },
    },
    { text: lettering.set(report.title.toUpperCase()), ...centred, margin: [24, 20, 24, 14] },
  ];
}

/** Binds each heading to the text under it, so that none is left at the foot of a page. */
function setBlocks(blocks: Block[], lettering: Lettering): Content[] {
  const content: Content[] = [];
  let headings: Content[] = [];
  let pageBreak: "before" | undefined;
  for (const block of blocks) {
    const next = setBlock(block, lettering);
    if (block.kind === "heading") {
      if (block.newPage) pageBreak = "before";
      headings.push(next);
    } else if (headings.length > 0) {
      content.push({ stack: [...headings, next], unbreakable: true, pageBreak });
      [headings, pageBreak] = [[], undefined];
    } else {
      content.push(next);
    }
  }
  return content;
}

function setBlock(block: Block, lettering: Lettering): Content {
  switch (block.kind) {
    case "heading": {
      const text = lettering.set(block.text);
      return block.level === 1
        ? { text, bold: true, fontSize: SIZE.title, margin: [0, 14, 0, 6], outline: true }
        : { text, bold: true, italics: true, margin: [0, 8, 0, 4] };
    }
    case "paragraph": {
      const lead = block.lead ? lettering.runs(`${block.lead} `) : [];
      const text = [...lead.map((run) => ({ ...run, bold: true })), ...lettering.runs(block.text)];
      return { text, marginBottom: 8 };
    }
    case "note":
      return {
        text: lettering.set(block.text),
        fontSize: SIZE.note,
        color: `#${COLOUR.muted}`,
        marginBottom: 10,
      };
    case "numbered":
      return {
        ol: block.items.map(([lead, text]) => ({
          stack: [setBlock(paragraph(text, lead), lettering)],
          marginLeft: 4,
        })),
      };
    case "facts":
      return setFacts(block.facts, lettering);
    case "table":
      return setTable(block, lettering);
    case "bars":
    case "scatter": {
      const chart =
        block.kind === "bars" ? drawBars(block, lettering) : drawScatter(block, lettering);
      const caption = { stack: [setBlock(note(block.caption), lettering)], marginTop: 6 };
      return { stack: [chart, caption], unbreakable: true, marginTop: 4 };
    }
    case "signature":
      return {
        columns: [
          "Dated: ____________________",
          {
            text: lettering.set(
              ["_".repeat(34), block.name, block.office].filter(Boolean).join("\n"),
            ),
          },
        ],
        unbreakable: true,
        margin: [0, 40, 0, 12],
      };
  }
}
