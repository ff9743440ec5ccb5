import { InputError, type Place } from "@/lib/errors";
import type { Column } from "./columns";
import { bodyBatches } from "./foot";
import { headingKey } from "./headings";
import { inferDecimalMark, isUnknown } from "./numbers";
import { openTable, type Table, type TableOptions } from "./open-table";
import { type Cell, cellText, isShifted, quoted, type Row, rowTooWide } from "./sheet";
import type { TableSource } from "./source";

/** A field is one column, or a list of them that gives a list of values. */
export type Fields = Record<string, Column<unknown> | Column<unknown>[]>;

export type Values<Wanted extends Fields> = {
  [Key in keyof Wanted]: Wanted[Key] extends Column<infer Value>[]
    ? Value[]
    : Wanted[Key] extends Column<infer Value>
      ? Value
      : never;
};

export interface TableRecord<Wanted extends Fields> {
  row: number;
  values: Values<Wanted>;
}

export interface Records<Wanted extends Fields> {
  /** In batches, because awaiting each of a million rows would cost more than reading it. */
  batches: AsyncIterable<TableRecord<Wanted>[]>;
  /** For the caller's own refusals. */
  placeOf(row: number, column?: Column<unknown>): Place;
}

/** Streams the named columns of a table as typed values. Other columns are ignored. */
export async function openRecords<Wanted extends Fields>(
  source: TableSource,
  fields: Wanted,
  options: TableOptions,
): Promise<Records<Wanted>> {
  const required = requiredColumns(fields).map(({ names }) => names);
  const table = await openTable(source, required, options);
  return {
    batches: recordBatches(table, fields),
    placeOf: (row, column) => ({
      ...table.place,
      row,
      column: column && findColumn(table, column) + 1,
    }),
  };
}

/** For a table small enough to hold. */
export async function readRecords<Wanted extends Fields>(
  source: TableSource,
  fields: Wanted,
  options: TableOptions,
): Promise<{ records: TableRecord<Wanted>[]; placeOf: Records<Wanted>["placeOf"] }> {
  const { batches, placeOf } = await openRecords(source, fields, options);
  const records = [];
  for await (const batch of batches) for (const record of batch) records.push(record);
  return { records, placeOf };
}

function requiredColumns(fields: Fields): Column<unknown>[] {
  return Object.values(fields)
    .flat()
    .filter(({ mayBeAbsent }) => !mayBeAbsent);
}

async function* recordBatches<Wanted extends Fields>(
  table: Table,
  fields: Wanted,
): AsyncGenerator<TableRecord<Wanted>[]> {
  const { header, place } = table;
  let read: ((row: Row) => Values<Wanted>) | undefined;
  let width = 0;
  let isEmpty = true;
  const required = requiredColumns(fields);
  for await (const rows of bodyBatches(table.batches, header, required.length <= 1)) {
    // The header of JSON Lines grows as new keys turn up.
    if (!read || header.cells.length !== width) read = rowReader(table, fields);
    width = header.cells.length;
    const records = [];
    for (const row of rows) {
      if (row.cells.every(isUnknown) || repeatsHeader(row, header)) continue;
      if (isShifted(row, header)) throw rowTooWide(row, width, place);
      records.push({ row: row.number, values: read(row) });
    }
    isEmpty &&= records.length === 0;
    yield records;
  }
  if (isEmpty) {
    const where = { ...place, row: header.number + 1 };
    throw new InputError("empty-file", "There are no rows below the header.", { place: where });
  }
}

/** As where two tables were pasted one below the other. */
function repeatsHeader({ cells }: Row, header: Row): boolean {
  return cells.length > 1 && header.cells.every((heading, column) => heading === cells[column]);
}

function findColumn({ header, place }: Table, { names }: Column<unknown>): number {
  const keys = header.cells.map(headingKey);
  for (const name of names) {
    const alike = [...keys.keys()].filter((index) => keys[index] === headingKey(name));
    const exact = alike.filter((index) => header.cells[index] === name);
    const [index, twin] = exact.length > 0 ? exact : alike;
    if (twin !== undefined) {
      throw new InputError("repeated-column", `Two columns are headed ${quoted(name)}.`, {
        place: { ...place, row: header.number, column: twin + 1 },
      });
    }
    if (index !== undefined) return index;
  }
  return -1;
}

function rowReader<Wanted extends Fields>(
  table: Table,
  fields: Wanted,
): (row: Row) => Values<Wanted> {
  const { answers } = table;
  const sampleOf = (index: number): Cell[] => table.sample.map(({ cells }) => cells[index] ?? "");
  const numeric = Object.values(fields)
    .flat()
    .filter(({ isNumeric }) => isNumeric);
  const decimalMark =
    answers.decimal ??
    inferDecimalMark(
      numeric.flatMap((column) => sampleOf(findColumn(table, column))),
      table.format,
    );
  let rowNumber = 0;

  function bind(column: Column<unknown>): (cells: Cell[]) => unknown {
    const index = findColumn(table, column);
    if (index < 0) return () => undefined;
    const readCell = column.reader({
      heading: cellText(table.header.cells[index]),
      sample: sampleOf(index),
      decimalMark,
      answers,
      place: () => ({ ...table.place, row: rowNumber, column: index + 1 }),
    });
    return (cells) => readCell(index < cells.length ? cells[index] : "");
  }

  const keys = Object.keys(fields);
  const readers = Object.values(fields).map((field) => {
    if (!Array.isArray(field)) return bind(field);
    const several = field.map(bind);
    return (cells: Cell[]) => several.map((readOne) => readOne(cells));
  });
  return ({ number, cells }) => {
    rowNumber = number;
    const values: Record<string, unknown> = {};
    for (let index = 0; index < keys.length; index++) values[keys[index]] = readers[index](cells);
    return values as Values<Wanted>;
  };
}
