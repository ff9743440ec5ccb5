import type { Content, CustomTableLayout, TableCell } from "pdfmake";
import { columnWidths, factWidths, isHash } from "../column-widths";
import type { Cell, Table } from "../model";
import { COLOUR, SIZE, TEXT_INDENT } from "../style";
import { printCell } from "../text";
import type { Lettering } from "./lettering";

const PADDING = 3;

const RULED: CustomTableLayout = {
  hLineWidth: () => 0.4,
  hLineColor: () => `#${COLOUR.rule}`,
  vLineWidth: () => 0,
  paddingLeft: () => PADDING,
  paddingRight: () => PADDING,
  paddingTop: () => 2,
  paddingBottom: () => 2,
};

export function setTable({ columns, rows, total }: Table, lettering: Lettering): Content {
  const setRow = (cells: Cell[], bold: boolean): TableCell[] =>
    cells.map((cell, column) => ({
      text: lettering.set(printCell(cell)),
      alignment: columns[column].parts === null ? "right" : "left",
      marginLeft: column > 0 && columns[column].parts !== null ? TEXT_INDENT : 0,
      bold,
    }));
  const headings = columns.map(({ heading }) => heading);
  const body = [setRow(headings, true), ...rows.map((row) => setRow(row, false))];
  if (total) body.push(setRow(total, true));
  const isStrong = (rule: number): boolean => rule <= 1 || (!!total && rule >= body.length - 1);
  return {
    table: {
      widths: columnWidths({ columns, rows, total }).map((width) => width - 2 * PADDING),
      headerRows: 1,
      keepWithHeaderRows: 1,
      dontBreakRows: true,
      body,
    },
    layout: { ...RULED, hLineColor: (rule) => (isStrong(rule) ? "black" : `#${COLOUR.rule}`) },
    fontSize: SIZE.table,
    lineHeight: 0.95,
    margin: [0, 2, 0, 12],
  };
}

/** A hash is copied out to be checked, so it must stay on one line however wide its digits are. */
function factSize(value: string, width: number, lettering: Lettering): number {
  if (!isHash(value)) return SIZE.note;
  return Math.min(SIZE.note, (width - 1) / lettering.width(value, 1));
}

export function setFacts(facts: [string, string][], lettering: Lettering): Content {
  const widths = factWidths(facts).map((width) => width - 2 * PADDING);
  return {
    table: {
      widths,
      dontBreakRows: true,
      body: facts.map(([label, value]) => [
        { text: lettering.set(label), color: `#${COLOUR.muted}` },
        { text: lettering.set(value), fontSize: factSize(value, widths[1], lettering) },
      ]),
    },
    layout: RULED,
    fontSize: SIZE.note,
    lineHeight: 1,
    margin: [0, 2, 0, 12],
  };
}
