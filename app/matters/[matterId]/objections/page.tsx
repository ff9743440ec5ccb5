import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readObjections } from "@/lib/server/objections/read-objections";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { SelectField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { NameOptions } from "../name-options";
import { PageLink } from "../page-link";
import { enterObjectionAction, fileObjectionAction } from "./actions";
import { ObjectionCard } from "./objection-card";
import { ObjectionFields } from "./objection-fields";

export default guardedPage("proposal.view", async (grant) => {
  const { id: matterId, timeZone, stage } = grant.matter;
  const { objections, closeAt, hasClosed, isOpenMatter, firms } = await readObjections(grant);
  const canDecide = can(grant, "matter.decide");
  const audience = isOpenMatter
    ? "Every firm will see it, and the public edition prints it."
    : "Other firms will see who objected and the outcome, but not the grounds or the attachments.";
  const period = `${hasClosed ? "The time to object ended on" : "A firm may object until"} ${formatTime(closeAt, timeZone)}. The special master rules on each objection in writing.`;

  return (
    <>
      <PageHeader
        title="Objections"
        actions={
          canDecide && (
            <PageLink matterId={matterId} page="ledger/awards" className="button-quiet">
              Adjust an award
            </PageLink>
          )
        }
      >
        {stage === "final"
          ? "The allocation is final, and no more objections can be filed."
          : period}
      </PageHeader>
      <div className="space-y-6">
        {objections.length === 0 && <p>No objection has been filed.</p>}
        {objections.map((objection) => (
          <ObjectionCard key={objection.number} grant={grant} objection={objection} />
        ))}
      </div>
      {can(grant, "objection.file") && !hasClosed && (
        <Section
          title="File an objection"
          lead="Say what you object to, why, and what you ask for."
        >
          <ActionForm
            action={fileObjectionAction}
            values={{ matterId }}
            submit="File the objection"
            confirm="File this objection? It becomes part of the record, and can’t be changed."
            reset
          >
            <ObjectionFields audience={audience} />
          </ActionForm>
        </Section>
      )}
      {canDecide && (
        <details className="mt-10">
          <summary>Enter an objection that came on paper, or late</summary>
          <ActionForm
            action={enterObjectionAction}
            values={{ matterId }}
            submit="Enter the objection"
            look="button-quiet"
            reset
          >
            <SelectField label="Objecting firm" name="firmId" required>
              <NameOptions entries={firms.map(({ firmId, name }) => ({ id: firmId, name }))} />
            </SelectField>
            <ObjectionFields audience={audience} />
          </ActionForm>
        </details>
      )}
    </>
  );
});
