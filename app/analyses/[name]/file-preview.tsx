import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { ChosenFile } from "@/lib/server/analyses/analysis-runs";
import type { TablePreview } from "@/lib/tables/preview";
import type { TableAnswers } from "@/lib/tables/questions";
import type { ActionResult } from "@/lib/ui/action-result";
import { Callout } from "@/lib/ui/callout";
import { callAction } from "@/lib/ui/use-action";
import { previewAction } from "../actions";

interface FilePreviewProps {
  file: ChosenFile;
  /** The titles of the options that have picked a column. */
  usesOf(heading: string): string[];
  onHeadings(headings: string[]): void;
  onSheet(sheet: string | undefined): void;
}

/** Give it a new key for another file or sheet. */
export function FilePreview({ file, usesOf, onHeadings, onSheet }: FilePreviewProps): ReactNode {
  const [outcome, setOutcome] = useState<ActionResult<TablePreview>>();
  const show = useEffectEvent((arrived: ActionResult<TablePreview>) => {
    setOutcome(arrived);
    onHeadings(arrived.ok ? arrived.value.headings.filter(Boolean) : []);
  });
  useEffect(() => {
    let isWanted = true;
    callAction(previewAction, { id: file.id, sheet: file.sheet }).then(
      (arrived) => isWanted && show(arrived),
    );
    return () => void (isWanted = false);
  }, [file.id, file.sheet]);

  if (!outcome)
    return (
      <p role="status" className="text-muted">
        Reading the first rows…
      </p>
    );
  if (!outcome.ok) {
    return (
      <Callout tone={outcome.choices ? "caution" : "fault"}>
        <p>{outcome.message}</p>
        <div className="flex flex-wrap gap-3 empty:hidden">
          {outcome.choices?.map(({ label, options }) => (
            <button
              key={label}
              type="button"
              className="button-quiet"
              onClick={() => onSheet((options as TableAnswers).sheet)}
            >
              {label}
            </button>
          ))}
        </div>
      </Callout>
    );
  }

  const { description, headings, rows } = outcome.value;
  const uses = headings.map(usesOf);
  const classOf = (column: number): string =>
    `px-3 py-1 ${uses[column].length > 0 ? "bg-accent-wash" : ""}`;
  return (
    <>
      <div
        role="group"
        aria-label={`First rows of ${file.name}`}
        tabIndex={0}
        className="relative overflow-x-auto"
      >
        <table className="data-table text-sm whitespace-nowrap">
          <thead>
            <tr>
              {headings.map((heading, column) => (
                <th key={column} scope="col" className={classOf(column)}>
                  <span className="text-accent block font-normal">{uses[column].join(", ")}</span>
                  {heading || "(no heading)"}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((cells, row) => (
              <tr key={row}>
                {cells.map((cell, column) => (
                  <td key={column} className={classOf(column)}>
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p className="text-muted text-sm">The first rows, read as {description}.</p>
    </>
  );
}
