import type { ReactNode } from "react";
import { listNames } from "@/lib/fees/list-names";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { NextStage } from "@/lib/server/matters/read-matter";
import { ActionForm } from "@/lib/ui/action-form";
import { TextAreaField } from "@/lib/ui/fields";
import { closeRatingAction, openRatingAction } from "./actions";
import { BlockerList } from "./blocker-list";
import { PageLink } from "./page-link";

interface StepProps {
  grant: MatterGrant;
  next: NextStage;
}

const LATER_STEPS = {
  closed: {
    text: "The ballots are locked. Read the awards and the checks, complete the ledger, then propose the allocation to the firms.",
    blocked: "Before the allocation can be proposed",
    links: [
      ["awards", "See the awards"],
      ["proposal", "Go to the proposal"],
    ],
  },
  proposed: {
    text: "The firms can see the awards and object. Once the period ends and each objection has a ruling, the allocation can be made final.",
    blocked: "Before the allocation can be made final",
    links: [
      ["proposal", "See the proposal"],
      ["objections", "See objections"],
    ],
  },
  final: {
    text: "The allocation is final. Only distributions from the reserve can still be made.",
    blocked: "",
    links: [
      ["proposal", "See the awards"],
      ["documents", "Get the report and record"],
    ],
  },
};

export function CourtNextStep({ grant, next }: StepProps): ReactNode {
  const { id, stage } = grant.matter;
  if (stage === "draft") return <DraftStep grant={grant} next={next} />;
  if (stage === "rating") return <RatingStep grant={grant} next={next} />;
  const { text, blocked, links } = LATER_STEPS[stage];
  return (
    <>
      <p className="max-w-prose">{text}</p>
      <BlockerList matterId={id} title={blocked} blockers={next.blockers} />
      <p className="flex flex-wrap gap-3">
        {links.map(([page, label], index) => (
          <PageLink
            key={page}
            matterId={id}
            page={page}
            className={index ? "button-quiet" : "button"}
          >
            {label}
          </PageLink>
        ))}
      </p>
    </>
  );
}

function DraftStep({ grant, next }: StepProps): ReactNode {
  const matterId = grant.matter.id;
  return (
    <div className="grid items-start gap-6 md:grid-cols-2">
      {can(grant, "ballots.enter") && (
        <div className="card space-y-4">
          <h3>If you already hold the ratings</h3>
          <p>Upload the spreadsheet, or type the ballots into a grid, and compute the awards.</p>
          <PageLink matterId={matterId} page="ratings" className="button">
            Enter the ratings
          </PageLink>
        </div>
      )}
      <div className="card space-y-4">
        <h3>If the firms will rate here</h3>
        <p>
          Settle the{" "}
          <PageLink matterId={matterId} page="protocol">
            rules
          </PageLink>{" "}
          and give each firm’s{" "}
          <PageLink matterId={matterId} page="people">
            e-mail address
          </PageLink>
          . Opening the rating freezes the rules and sends the invitations.
        </p>
        <BlockerList
          matterId={matterId}
          title="Before the rating can open"
          blockers={next.blockers}
        />
        {can(grant, "matter.open") && (
          <ActionForm
            action={openRatingAction}
            values={{ matterId }}
            submit="Open the rating"
            confirm="Freeze the protocol and invite the firms?"
            disabled={next.blockers.length > 0}
          />
        )}
      </div>
    </div>
  );
}

function RatingStep({ grant, next: { blockers, stillDue } }: StepProps): ReactNode {
  const matterId = grant.matter.id;
  return (
    <>
      <p className="max-w-prose">
        Ballots are coming in, sealed. You can see{" "}
        <PageLink matterId={matterId} page="people">
          who has answered
        </PageLink>
        . Closing the rating locks the ballots and computes the awards.
      </p>
      <BlockerList matterId={matterId} title="Before the rating can close" blockers={blockers} />
      {can(grant, "matter.close") && (
        <ActionForm
          action={closeRatingAction}
          values={{ matterId }}
          submit="Close the rating and compute the awards"
          confirm="Close the rating? Every ballot will be locked."
          disabled={blockers.length > 0}
        >
          {stillDue.length > 0 && (
            <TextAreaField
              label="Reason for closing before the deadline"
              name="reason"
              hint={`Still due: ${listNames(stillDue)}. Every firm will see your reason.`}
              required
            />
          )}
        </ActionForm>
      )}
    </>
  );
}
