/** A figure keeps its value, so that a page prints it and a workbook stores it as a number. */
export type Cell =
  | string
  | null
  | { cents: number }
  | { fraction: number; digits: number }
  | { number: number; digits?: number };

export interface Column {
  heading: string;
  /** A column of text takes this many parts of the room that the figures leave. Null for figures. */
  parts: number | null;
}

export interface Table {
  columns: Column[];
  rows: Cell[][];
  total?: Cell[];
}

export interface BarChart {
  kind: "bars";
  caption: string;
  bars: { label: string; cents: number }[];
}

/** Dollars against dollars, both on ratio scales, with a line where y is `slope` times x. */
export interface ScatterChart {
  kind: "scatter";
  caption: string;
  xTitle: string;
  yTitle: string;
  slope: number;
  points: { xCents: number; yCents: number; label?: string }[];
}

export type Block =
  | { kind: "heading"; text: string; level: 1 | 2; newPage?: boolean }
  | { kind: "paragraph"; text: string; lead?: string }
  | { kind: "note"; text: string }
  | { kind: "numbered"; items: [lead: string, text: string][] }
  | { kind: "facts"; facts: [label: string, value: string][] }
  | ({ kind: "table" } & Table)
  | BarChart
  | ScatterChart
  | { kind: "signature"; name: string; office: string };

export interface CourtCaption {
  court: string;
  caption: string;
  docketNumber: string;
}

/** What a document says, with nothing of how it looks. PDF and Word are both set from it. */
export interface Report extends CourtCaption {
  title: string;
  /** Printed at the head of every page, such as "Filed under seal". */
  legend?: string;
  footer: string;
  blocks: Block[];
}

export function heading(text: string, newPage: boolean = false): Block {
  return { kind: "heading", text, level: 1, newPage };
}

export function subheading(text: string): Block {
  return { kind: "heading", text, level: 2 };
}

export function paragraph(text: string, lead?: string): Block {
  return { kind: "paragraph", text, lead };
}

export function note(text: string): Block {
  return { kind: "note", text };
}

export function table(content: Table): Block {
  return { kind: "table", ...content };
}

export function textColumn(columnHeading: string, parts: number = 1): Column {
  return { heading: columnHeading, parts };
}

export function figureColumn(columnHeading: string): Column {
  return { heading: columnHeading, parts: null };
}

export function facts(pairs: [label: string, value: string | null | false | undefined][]): Block {
  return { kind: "facts", facts: pairs.filter((pair): pair is [string, string] => !!pair[1]) };
}

export interface Section {
  title: string;
  blocks: Block[];
}

/** Numbers the sections that have something to say. */
export function numberSections(sections: Section[]): Block[] {
  return sections
    .filter(({ blocks }) => blocks.length > 0)
    .flatMap(({ title, blocks }, index) => [heading(`${index + 1}. ${title}`), ...blocks]);
}
