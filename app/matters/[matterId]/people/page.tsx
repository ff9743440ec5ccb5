import type { ReactNode } from "react";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readCoverage } from "@/lib/server/matters/matter-coverage";
import { listPeople, type Person, type RaterStanding } from "@/lib/server/people/list-people";
import { ROLE_TITLES } from "@/lib/server/people/role-titles";
import { formatTime } from "@/lib/time";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { CoveragePanel } from "../coverage-panel";
import { PageLink } from "../page-link";
import { AddPersonForm } from "./add-person-form";
import { ChaseForms } from "./chase-forms";
import { DeclaredTies } from "./declared-ties";
import { describeMail } from "./describe-mail";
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
  const names = raters.map(({ id, name, kind }) => ({ id, name, kind }));
  const answered = raters.filter(({ answeredBy }) => answeredBy);
  const silent = raters.filter(({ answeredBy }) => !answeredBy);

  function line(person: Person): ReactNode {
    const isOther = canManage && person.email !== grant.user.email;
    return (
      <PersonLine
        key={person.membershipId}
        matterId={matter.id}
        membershipId={person.membershipId}
        email={person.email}
        mail={person.mail ? describeMail(person.mail) : undefined}
        hasMailFault={Boolean(person.mail?.lastError)}
        canResend={isOther && (matter.stage !== "draft" || !person.participantId)}
        canRemove={isOther && (isMaster || person.participantId !== null)}
      />
    );
  }

  function ballot({ answeredBy, extendedDeadline }: RaterStanding): string {
    const answer = answeredBy ? ANSWERS[answeredBy] : "No ballot";
    return extendedDeadline
      ? `${answer}. Extended to ${formatTime(extendedDeadline, matter.timeZone)}`
      : answer;
  }

  return (
    <>
      <PageHeader title="People">
        {matter.stage === "draft"
          ? "Add someone for each firm that will rate here. Nobody at a firm hears of it yet."
          : `${answered.length} of ${raters.length} ballots are in.`}{" "}
        {can(grant, "matter.close") && (
          <>
            When you are ready,{" "}
            <PageLink matterId={matter.id} page="">
              close the rating
            </PageLink>
            .
          </>
        )}
        {can(grant, "matter.open") && (
          <>
            Then{" "}
            <PageLink matterId={matter.id} page="">
              open the rating
            </PageLink>
            .
          </>
        )}
      </PageHeader>
      {canManage && (
        <div className="card">
          <AddPersonForm matterId={matter.id} raters={names} seats={isMaster ? COURT_SEATS : []} />
        </div>
      )}
      {can(grant, "ballots.chase") && (
        <ChaseForms matterId={matter.id} timeZone={matter.timeZone} raters={names} />
      )}
      <Section
        title="Firms and neutrals"
        lead={answered.length > 0 && silent.length > 0 && "Those who have not answered come first."}
      >
        <Table
          label="Firms and neutrals"
          rows={[...silent, ...answered]}
          rowKey={({ id }) => id}
          columns={[
            {
              heading: "Rater",
              cell: ({ name, kind }) => (kind === "neutral" ? `${name} (neutral)` : name),
            },
            { heading: "Ballot", cell: ballot },
            {
              heading: "People",
              wide: true,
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
