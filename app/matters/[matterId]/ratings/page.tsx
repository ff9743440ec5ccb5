import type { Method } from "@/lib/fees/allocation";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readGrid } from "@/lib/server/ballots/read-grid";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { PageLink } from "../page-link";
import { RatingsEditor } from "./ratings-editor";

export default guardedPage("ballots.enter", async (grant) => {
  const { id, method, disclosure, selfRatings, stage, firstClosedAt } = grant.matter;
  const grid = await readGrid(grant);
  const rules = { method: method as Method, disclosure, selfRatings, firmCount: grid.firmCount };
  return (
    <>
      <PageHeader title="Ratings">
        Each row is one rater’s ballot, on any scale: only its ratios count. A blank means “don’t
        know”. Zero means “contributed next to nothing”.
      </PageHeader>
      {stage === "rating" && (
        <div className="mb-6">
          <Callout>
            A ballot that you {firstClosedAt ? "enter or correct" : "enter"} is marked as yours, and
            the firm is told. One that a firm submits is sealed, and counts in its place. When all
            are in, close the rating from the{" "}
            <PageLink matterId={id} page="">
              overview
            </PageLink>
            .
          </Callout>
        </div>
      )}
      <RatingsEditor
        matterId={id}
        initial={grid}
        rules={can(grant, "matter.open") ? rules : null}
      />
    </>
  );
});
