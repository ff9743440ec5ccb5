"use client";

import { type CSSProperties, type ReactNode, useState } from "react";

const ROWS_WHEN_FOLDED = 12;
const MOST_COLUMNS_ON_A_PHONE = 3;

export interface Heading {
  heading: string;
  /** Set to the right, as figures are. */
  figure?: boolean;
  /** On a phone it gets a line of its own, as sentences need. */
  wide?: boolean;
  total?: ReactNode;
  className?: string;
}

interface TableViewProps {
  /** For screen readers. */
  label: string;
  headings: Heading[];
  rows: ReactNode[][];
  keys?: string[];
  /** Shows the first rows until asked for the rest. Print has them all. */
  folded?: boolean;
}

/** A table too wide for its place scrolls sideways, by keyboard too, and the page does not. */
export function TableView({ label, headings, rows, keys, folded }: TableViewProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const canFold = folded && rows.length > 2 * ROWS_WHEN_FOLDED;
  const shown = canFold && !isOpen ? ROWS_WHEN_FOLDED : rows.length;
  const isStacked = headings.length > MOST_COLUMNS_ON_A_PHONE || headings.some(({ wide }) => wide);
  const abreast = Math.max(1, headings.slice(1).filter(({ wide }) => !wide).length);
  const classes = headings.map(
    ({ figure, wide, className }) =>
      [figure && "figure", wide && "wide", className].filter(Boolean).join(" ") || undefined,
  );
  const cells = (contents: ReactNode[]): ReactNode =>
    contents.map((content, index) => {
      const Cell = index === 0 ? "th" : "td";
      return (
        <Cell key={index} scope={index === 0 ? "row" : undefined} className={classes[index]}>
          {content}
        </Cell>
      );
    });

  return (
    <div>
      <div
        role="group"
        aria-label={label}
        tabIndex={0}
        className="relative not-print:overflow-x-auto"
      >
        <table
          className={isStacked ? "data-table stacked" : "data-table"}
          style={{ "--abreast": abreast } as CSSProperties}
          aria-label={label}
        >
          <thead>
            <tr>
              {headings.map(({ heading }, index) => (
                <th key={index} scope="col" className={classes[index]}>
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={keys?.[index] ?? index} className={index < shown ? undefined : "folded"}>
                {cells(row)}
              </tr>
            ))}
          </tbody>
          {headings.some(({ total }) => total !== undefined) && (
            <tfoot className={shown < rows.length ? "folded" : undefined}>
              <tr>{cells(headings.map(({ total }) => total))}</tr>
            </tfoot>
          )}
        </table>
      </div>
      {canFold && (
        <button
          type="button"
          className="button-link mt-2"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
        >
          {isOpen ? "Show fewer rows" : `Show all ${rows.length} rows`}
        </button>
      )}
    </div>
  );
}
