import type { ReactNode } from "react";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readCoverage } from "@/lib/server/matters/matter-coverage";
import { listPeople, type Person, type RaterStanding } from "@/lib/server/people/list-people";
import { ROLE_TITLES } from "@/lib/server/people/role-titles";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, SelectField } from "@/lib/ui/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { CoveragePanel } from "../coverage-panel";
import { NameOptions } from "../name-options";
import { addMemberAction } from "./actions";
import { ChaseForms } from "./chase-forms";
import { DeclaredTies } from "./declared-ties";
import { PersonLine } from "./person-line";
import { ProtectiveOrders } from "./protective-orders";

const ANSWERS = { rater: "Submitted", master: "Entered by the master" };
const COURT_SEATS = (["staff", "judge", "master"] as const).map((id) => ({
  id,
  name: `The court: ${ROLE_TITLES[id].toLowerCase()}`,
}));

export default guardedPage("matter.oversee", async (grant) => {
  const { matter } = grant;
  const [{ court, raters, affiliations }, coverage] = await Promise.all([
    listPeople(grant),
    readCoverage(grant),
  ]);
  const canManage = can(grant, "people.manage");
  const isMaster = grant.role === "master";
  const answered = raters.filter(({ answeredBy }) => answeredBy).length;

  function line(person: Person): ReactNode {
    const isOther = canManage && person.email !== grant.user.email;
    return (
      <PersonLine
        key={person.membershipId}
        matterId={matter.id}
        person={person}
        canResend={isOther && (matter.stage !== "draft" || !person.participantId)}
        canRemove={isOther && (isMaster || person.participantId !== null)}
      />
    );
  }

  function ballot({ answeredBy, extendedDeadline }: RaterStanding): ReactNode {
    return (
      <>
        {answeredBy ? ANSWERS[answeredBy] : <span className="text-muted">None</span>}
        {extendedDeadline && (
          <span className="text-muted block text-sm">
            Extended to {formatTime(extendedDeadline, matter.timeZone)}
          </span>
        )}
      </>
    );
  }

  return (
    <>
      <PageHeader title="People">
        {matter.stage === "draft"
          ? "Add someone for each firm that will rate here. They are invited when the rating opens."
          : `${answered} of ${raters.length} ballots are in.`}
      </PageHeader>
      {canManage && (
        <div className="card">
          <ActionForm
            action={addMemberAction}
            values={{ matterId: matter.id }}
            submit="Add the person"
            done="Added."
            reset
          >
            <div className="grid gap-4 sm:grid-cols-2">
              <InputField
                label="E-mail address"
                name="email"
                type="email"
                autoComplete="off"
                required
              />
              <SelectField label="Acts for" name="seat" required>
                <NameOptions entries={[...raters, ...(isMaster ? COURT_SEATS : [])]} />
              </SelectField>
            </div>
          </ActionForm>
        </div>
      )}
      {can(grant, "ballots.chase") && <ChaseForms matter={matter} raters={raters} />}
      <Section title="Firms and neutrals">
        <Table
          label="Firms and neutrals"
          rows={raters}
          rowKey={({ id }) => id}
          columns={[
            {
              heading: "Rater",
              cell: ({ name, kind }) => (kind === "neutral" ? `${name} (neutral)` : name),
            },
            { heading: "Ballot", cell: ballot },
            {
              heading: "People",
              className: "min-w-56",
              cell: ({ people }) =>
                people.length > 0 ? people.map(line) : <span className="text-muted">Nobody</span>,
            },
          ]}
        />
      </Section>
      {matter.stage !== "draft" && <CoveragePanel coverage={coverage} />}
      <DeclaredTies grant={grant} ties={affiliations} />
      <ProtectiveOrders grant={grant} raters={raters} />
      <Section title="The court">
        <Table
          label="The court"
          rows={court}
          rowKey={({ membershipId }) => membershipId}
          columns={[
            { heading: "Role", cell: ({ role }) => ROLE_TITLES[role] },
            { heading: "Person", cell: line },
          ]}
        />
      </Section>
    </>
  );
});
