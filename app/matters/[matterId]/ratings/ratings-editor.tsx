"use client";

import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import type { Grid } from "@/lib/server/ballots/read-grid";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { Section } from "@/lib/ui/section";
import { useLeaveWarning } from "@/lib/ui/use-leave-warning";
import { closeOnPaperAction } from "../actions";
import { CoveragePanel } from "../coverage-panel";
import { PageLink } from "../page-link";
import { RuleFields, type RuleFieldsProps } from "../rule-fields";
import { CellProblems } from "./cell-problems";
import { GridStore } from "./grid-store";
import { ImportPanel } from "./import-panel";
import { RatingGrid } from "./rating-grid";
import { useImport } from "./use-import";

interface RatingsEditorProps {
  matterId: string;
  initial: Grid;
  /** Null unless this user can go straight from the grid to the awards. */
  rules: RuleFieldsProps | null;
}

export function RatingsEditor({ matterId, initial, rules }: RatingsEditorProps): ReactNode {
  const [store] = useState(() => new GridStore(matterId, initial));
  useSyncExternalStore(store.subscribe, store.getVersion, store.getVersion);
  const upload = useImport(matterId, store);
  const { firmCount, coverage } = store.model.grid;
  const problems = store.model.listProblems();
  const isUnsaved = store.model.unsavedEdits().length > 0;
  useLeaveWarning(isUnsaved);

  useEffect(() => {
    window.addEventListener("focus", store.reload);
    return () => window.removeEventListener("focus", store.reload);
  }, [store]);

  return (
    <>
      <ImportPanel matterId={matterId} upload={upload} />
      {firmCount === 0 ? (
        <p className="text-muted mt-6">
          To type the ratings instead, first{" "}
          <PageLink matterId={matterId} page="protocol">
            list the firms
          </PageLink>
          .
        </p>
      ) : (
        <>
          <Section title="The grid">
            <RatingGrid store={store} onPasteTable={upload.paste} />
            <div className="text-muted flex justify-between gap-6 text-sm">
              <p id="grid-keys">
                Arrows, Tab and Enter move. Paste from a spreadsheet. Ctrl+Z undoes. To leave the
                grid, press Escape, then Tab.
              </p>
              <p role="status" className="font-semibold whitespace-nowrap">
                {isUnsaved ? "Saving…" : problems.length > 0 ? "Not all saved" : "All saved"}
              </p>
            </div>
            {isUnsaved && store.failure && <Callout tone="fault">{store.failure}</Callout>}
            <CellProblems store={store} problems={problems} />
          </Section>
          <CoveragePanel coverage={coverage} />
        </>
      )}
      {rules && firmCount > 0 && (
        <Section
          title="Compute the awards"
          lead="This freezes the rules and locks the ballots, so that neither is chosen with the result in view. Afterwards they change only with a written reason."
        >
          <ActionForm
            action={closeOnPaperAction}
            values={{ matterId }}
            submit="Compute the awards"
            disabled={isUnsaved || problems.length > 0 || !coverage.ready}
          >
            <RuleFields {...rules} firmCount={firmCount} />
            {!coverage.ready && (
              <p className="text-caution">First mend the gaps listed under Coverage.</p>
            )}
          </ActionForm>
        </Section>
      )}
    </>
  );
}
