import type { ComponentType, ReactNode } from "react";
import { formatCell, RESULT_FILE, type ResultColumn, type Summary } from "@/lib/analyses/findings";
import type { CsvRow } from "@/lib/tables/write-csv";
import { Callout } from "@/lib/ui/callout";
import { Facts } from "@/lib/ui/facts";
import { Section } from "@/lib/ui/section";
import { type Column, Table } from "@/lib/ui/table";

/** `resultUrl` gives the whole result as JSON, for a view that needs more than its picture. */
type View = ComponentType<{ picture: unknown; resultUrl: string; corrections: unknown[] }>;

const VIEWS = import.meta.glob<View>("/app/analyses/views/*.tsx", { import: "default" });

const LONGEST_NARROW_CELL = 30;

interface ResultProps {
  name: string;
  summary: Summary;
  address: string;
  corrections: unknown[];
}

export async function Result({
  name,
  summary,
  address,
  corrections,
}: ResultProps): Promise<ReactNode> {
  const { headline, warnings, picture, tables, diagnostics, assumptions } = summary;
  const downloads = tables.filter(({ csvOnly }) => csvOnly);
  const View = await VIEWS[`/app/analyses/views/${name}.tsx`]();
  return (
    <>
      <p className="font-serif text-xl sm:text-2xl leading-snug break-words">{headline}</p>
      {warnings.length > 0 && (
        <Callout tone="caution" title="Read this result with care">
          {warnings.map((warning, index) => (
            <p key={index}>{warning}</p>
          ))}
        </Callout>
      )}
      <View picture={picture} resultUrl={`${address}/${RESULT_FILE}`} corrections={corrections} />
      {tables.map(
        (table) =>
          !table.csvOnly && <ResultSection key={table.name} table={table} address={address} />,
      )}
      {downloads.length > 0 && (
        <Section title="More tables">
          <ul className="space-y-1">
            {downloads.map(({ name: file, title }) => (
              <li key={file}>
                <a href={`${address}/${file}.csv`} download>
                  {title} (CSV)
                </a>
              </li>
            ))}
          </ul>
        </Section>
      )}

      <Section title="Assumptions">
        <ul className="max-w-prose list-disc space-y-1 pl-6">
          {assumptions.map((assumption, index) => (
            <li key={index}>{assumption}</li>
          ))}
        </ul>
        {diagnostics.length > 0 && (
          <details>
            <summary>Diagnostics, for an expert</summary>
            <Facts facts={diagnostics.map(({ label, value }) => [label, value])} />
          </details>
        )}
      </Section>
    </>
  );
}

function ResultSection({
  table,
  address,
}: {
  table: Summary["tables"][number];
  address: string;
}): ReactNode {
  const { name, title, columns, rows, rowCount } = table;
  return (
    <Section title={title}>
      <Table
        folded
        label={title}
        rows={rows}
        columns={columns.map((column, index) => shownColumn(column, index, rows))}
      />
      <p className="text-muted text-sm">
        {rowCount > rows.length &&
          `This page has the first ${rows.length} of ${rowCount.toLocaleString("en-US")} rows. `}
        <a
          href={`${address}/${name}.csv`}
          download
          className="print:hidden"
          aria-label={`Download table (CSV): ${title}`}
        >
          Download table (CSV)
        </a>
      </p>
    </Section>
  );
}

function shownColumn(column: ResultColumn, index: number, rows: CsvRow[]): Column<CsvRow> {
  const cell = (row: CsvRow): string => formatCell(row[index], column);
  const wide = rows.some((row) => cell(row).length > LONGEST_NARROW_CELL);
  return {
    heading: column.heading,
    figure: column.format !== undefined,
    wide,
    className: wide ? "sm:min-w-72" : "sm:whitespace-nowrap",
    cell,
  };
}
