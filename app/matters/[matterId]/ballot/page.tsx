import type { ReactNode } from "react";
import { DISCLOSURE_DESCRIPTIONS } from "@/lib/fees/describe-protocol";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { hasPassed } from "@/lib/server/ballots/deadline";
import { type OwnBallot, readOwnBallot } from "@/lib/server/ballots/own-ballot";
import { formatTime } from "@/lib/time";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { BallotForm } from "./ballot-form";
import { Colleagues } from "./colleagues";
import { Declarations } from "./declarations";

export default guardedPage("ballot.view", async (grant) => {
  const { id, timeZone, disclosure, leastRatings, mostRatings, selfRatings } = grant.matter;
  const ballot = await readOwnBallot(grant);
  const { submitted, deadline } = ballot;
  const isRating = can(grant, "ballot.cast") && !submitted?.lockedAt;
  const isOpen = isRating && !hasPassed(deadline);
  const { title, promise } = DISCLOSURE_DESCRIPTIONS[disclosure!];
  const due = deadline
    ? `Due by ${formatTime(deadline, timeZone)}.`
    : "Open until the special master closes the rating.";
  const closed = isRating
    ? `${due} That has passed. The special master can extend it.`
    : "It can no longer be changed.";
  const hasHiddenDraft = ballot.draft.version > 0 && !ballot.draft.ratings;

  return (
    <>
      <PageHeader title={`Ballot of ${ballot.name}`}>{isOpen ? due : closed}</PageHeader>
      <div className="max-w-3xl space-y-4">
        <Callout title={`${title} disclosure`}>
          <p>
            {isRating && "Until the close, nobody sees your scores unless you let them."} {promise}
          </p>
        </Callout>
        {isOpen && ballot.followsProposal && disclosure === "confidential" && (
          <Callout tone="caution">
            Awards were already proposed without your ballot. By comparing them with the revised
            awards, other firms may work out what you said.
          </Callout>
        )}
        {submitted && <Receipt submitted={submitted} timeZone={timeZone} />}
        {isOpen && ballot.isEnteredByMaster && (
          <Callout tone="caution">
            The special master has entered a ballot for you. One that you submit counts in its
            place.
          </Callout>
        )}
        {!isOpen && !submitted && (
          <p>You handed in no ballot. Your firm is still rated by the others, and paid.</p>
        )}
        {isOpen && <Colleagues matterId={id} colleagues={ballot.colleagues} />}
        {isOpen && can(grant, "ballot.declare") && (
          <Declarations matterId={id} ballot={ballot} canDeclare={!grant.matter.firstClosedAt} />
        )}
      </div>
      {!isOpen && <GivenRatings ballot={ballot} />}
      {isOpen && (
        <details open={!hasHiddenDraft}>
          <summary hidden={!hasHiddenDraft} className="mt-8">
            {ballot.draft.savedBy || "A colleague"} has filled in this ballot. You will see it once
            you have ticked each other above. Or start afresh, replacing their draft
          </summary>
          <BallotForm
            key={String(hasHiddenDraft)}
            matterId={id}
            ballot={ballot}
            rules={{ leastRatings, mostRatings, selfRatings }}
          />
        </details>
      )}
    </>
  );
});

function Receipt({
  submitted,
  timeZone,
}: {
  submitted: NonNullable<OwnBallot["submitted"]>;
  timeZone: string;
}): ReactNode {
  const by =
    submitted.source === "master"
      ? "Entered by the special master"
      : `Submitted by ${submitted.submittedBy}`;
  return (
    <div className="card space-y-1">
      <p className="font-semibold break-words">
        {by} on {formatTime(submitted.submittedAt, timeZone)}
      </p>
      <p>
        Receipt: <code>{submitted.receipt}</code>
      </p>
      <p className="text-muted text-sm">
        Look for it in the public edition of the report, to confirm that this ballot went in
        unaltered.{" "}
        {!submitted.ratings &&
          "Its scores stay hidden from you until the close, unless you and its sender tick each other."}
      </p>
    </div>
  );
}

function GivenRatings({ ballot: { submitted, peers } }: { ballot: OwnBallot }): ReactNode {
  if (!submitted?.ratings) return null;
  const names = new Map(peers.map(({ id, name }) => [id, name]));
  return (
    <Section title="Your ratings">
      <Table
        label="Your ratings"
        rows={submitted.ratings.toSorted((first, second) => second.score - first.score)}
        columns={[
          {
            heading: "Firm",
            cell: ({ ratedId }) => names.get(ratedId) ?? "A firm no longer listed",
          },
          { heading: "Score", figure: true, cell: ({ score }) => score },
          {
            heading: "Reason",
            wide: true,
            className: "whitespace-pre-line",
            cell: ({ reason }) => reason,
          },
        ]}
      />
    </Section>
  );
}
