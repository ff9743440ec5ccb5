import { type IBorderOptions, Paragraph, Table, TableBorders, TableCell, TableRow } from "docx";
import { columnWidths, factWidths } from "../column-widths";
import type { Cell, CourtCaption, Table as TableContent } from "../model";
import { COLOUR, TEXT_INDENT, TEXT_WIDTH } from "../style";
import { printCell } from "../text";
import { runs, twips } from "./text";

const LIGHT: IBorderOptions = { style: "single", size: 4, color: COLOUR.rule };
const STRONG: IBorderOptions = { style: "single", size: 4, color: "000000" };
const RULED = { ...TableBorders.NONE, top: LIGHT, bottom: LIGHT, insideHorizontal: LIGHT };
const HALVES = [TEXT_WIDTH / 2, TEXT_WIDTH / 2];

export function wordTable({ columns, rows, total }: TableContent): Table {
  const setRow = (cells: Cell[], place?: "head" | "foot"): TableRow =>
    new TableRow({
      tableHeader: place === "head" || undefined,
      cantSplit: true,
      children: cells.map((cell, column) => {
        const isFigure = columns[column].parts === null;
        const text = new Paragraph({
          style: isFigure ? "TableFigure" : "TableText",
          indent: column > 0 && !isFigure ? { left: twips(TEXT_INDENT) } : undefined,
          keepNext: place === "head" || undefined,
          children: runs(printCell(cell), place !== undefined),
        });
        return new TableCell({
          children: [text],
          borders: place && { top: STRONG, bottom: STRONG },
        });
      }),
    });
  const headings = columns.map(({ heading }) => heading);
  const body = [setRow(headings, "head"), ...rows.map((row) => setRow(row))];
  if (total) body.push(setRow(total, "foot"));
  return fixedTable(columnWidths({ columns, rows, total }), body, RULED);
}

export function wordFacts(facts: [string, string][]): Table {
  const rows = facts.map(([label, value]) =>
    plainRow([new TableCell(holding(label, "FactLabel")), new TableCell(holding(value, "Fact"))]),
  );
  return fixedTable(factWidths(facts), rows, RULED);
}

export function wordCaption({ caption, docketNumber }: CourtCaption): Table {
  const margins = { top: twips(10), bottom: twips(4) };
  const row = plainRow([
    new TableCell({
      ...holding(caption),
      margins: { ...margins, left: 0, right: twips(14) },
      borders: { top: STRONG, right: STRONG, bottom: STRONG },
    }),
    new TableCell({ ...holding(docketNumber), margins: { ...margins, left: twips(20) } }),
  ]);
  return fixedTable(HALVES, [row], TableBorders.NONE);
}

export function wordSignature(name: string, office: string): Table {
  const margins = { top: twips(40) };
  const signer = ["_".repeat(34), name, office].filter(Boolean).join("\n");
  const row = plainRow([
    new TableCell({ ...holding("Dated: ____________________"), margins }),
    new TableCell({ ...holding(signer), margins }),
  ]);
  return fixedTable(HALVES, [row], TableBorders.NONE);
}

function holding(text: string, style: string = "BodyText"): { children: Paragraph[] } {
  return { children: [new Paragraph({ style, children: runs(text) })] };
}

function plainRow(cells: TableCell[]): TableRow {
  return new TableRow({ cantSplit: true, children: cells });
}

function fixedTable(widths: number[], rows: TableRow[], borders: object): Table {
  return new Table({
    layout: "fixed",
    width: { size: twips(TEXT_WIDTH), type: "dxa" },
    columnWidths: widths.map(twips),
    margins: { top: twips(2), bottom: twips(2), left: twips(3), right: twips(3) },
    borders,
    rows,
  });
}
