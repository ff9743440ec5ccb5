import { redirect } from "next/navigation";
import { formatDollars } from "@/lib/fees/money";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readProposal } from "@/lib/server/proposals/read-proposal";
import { formatTime } from "@/lib/time";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { PageLink } from "../page-link";
import { Changes } from "./changes";
import { Distributions } from "./distributions";
import { Division } from "./division";
import { FinalForm } from "./final-form";

export default guardedPage("matter.view", async (grant) => {
  const { id: matterId, timeZone } = grant.matter;
  const view = await readProposal(grant);
  if (!view) {
    redirect(`/matters/${matterId}${can(grant, "results.view") ? "/proposal/next" : ""}`);
  }

  const { proposals, distributions, isOpenToObjections, blockers } = view;
  const { number, terms, createdAt, objectionsCloseAt, adoption } = proposals[proposals.length - 1];
  const revisions = proposals
    .slice(1)
    .map((revision, index) => ({ revision, before: proposals[index] }));
  const own = terms.proposed.find(({ firmId }) => firmId === grant.membership?.participantId);
  const actions = (
    <>
      {can(grant, "objection.file") && isOpenToObjections && (
        <PageLink matterId={matterId} page="objections" className="button-quiet">
          Object
        </PageLink>
      )}
      {can(grant, "matter.decide") && (
        <PageLink matterId={matterId} page="proposal/next" className="button-quiet">
          Prepare a revision
        </PageLink>
      )}
      <PageLink matterId={matterId} page="documents" className="button">
        Get the report
      </PageLink>
    </>
  );

  return (
    <>
      <PageHeader title={adoption ? "Final allocation" : "Proposed allocation"} actions={actions}>
        {adoption
          ? `Made final on ${formatTime(adoption.createdAt, timeZone)}. ${adoption.authority}`
          : `${number > 1 ? `Revision ${number - 1}, proposed` : "Proposed"} on ${formatTime(createdAt, timeZone)}. ${isOpenToObjections ? "A firm may object until" : "The time to object ended on"} ${formatTime(objectionsCloseAt, timeZone)}.`}
      </PageHeader>
      {own && (
        <Callout>
          <p>
            Your firm’s award is <strong>{formatDollars(own.awardCents)}</strong>.{" "}
            <PageLink matterId={matterId} page="my-award">
              See how it came about
            </PageLink>
          </p>
        </Callout>
      )}
      {blockers && (
        <FinalForm
          matterId={matterId}
          number={number}
          isEarly={isOpenToObjections}
          blockers={blockers}
        />
      )}
      {adoption && terms.ledger.reserveCents > 0 && (
        <Distributions
          grant={grant}
          reserveCents={terms.ledger.reserveCents}
          distributions={distributions}
        />
      )}
      {revisions.length > 0 && (
        <Section title="What was revised">
          {revisions.toReversed().map(({ revision, before }) => (
            <details key={revision.number}>
              <summary>
                Revision {before.number}, of {formatTime(revision.createdAt, timeZone)}: what
                changed for whom
              </summary>
              <p className="max-w-prose break-words whitespace-pre-line">{revision.reason}</p>
              <Changes
                label={`Changes in revision ${before.number}`}
                before={before.terms.proposed}
                after={revision.terms.proposed}
              />
            </details>
          ))}
        </Section>
      )}
      <Division terms={terms} />
    </>
  );
});
