import { describeRules, DISCLOSURE_DESCRIPTIONS } from "@/lib/fees/describe-protocol";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { plural } from "@/lib/plural";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { viewProtocolVersions, viewRules } from "@/lib/server/matters/read-matter";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { Facts } from "@/lib/ui/facts";
import { PageHeader } from "@/lib/ui/page-header";
import { Section } from "@/lib/ui/section";
import { DetailFields } from "../../matter-fields";
import { PageLink } from "../page-link";
import { describeMatterAction } from "./actions";
import { Amendments } from "./amendments";
import { RosterForms } from "./roster-forms";
import { RulesForm } from "./rules-form";

export default guardedPage("matter.view", async (grant) => {
  const { matter } = grant;
  const [rules, versions] = await Promise.all([viewRules(grant), viewProtocolVersions(grant)]);
  const isDrafting = can(grant, "matter.prepare");
  const canAmend = can(grant, "matter.amend");
  const method = METHOD_DESCRIPTIONS[rules.method];

  return (
    <>
      <PageHeader title="Protocol">
        {versions.length === 0 ? (
          <>
            The rules of this matter. They are frozen when the rating is opened, from the{" "}
            <PageLink matterId={matter.id} page="">
              overview
            </PageLink>
            .
          </>
        ) : (
          `Frozen on ${formatTime(versions[0].createdAt, matter.timeZone)}. It can be amended only with a written reason that every firm sees.`
        )}
      </PageHeader>
      <Section title="Rules">
        {isDrafting ? (
          <RulesForm matter={matter} rules={rules} />
        ) : (
          <>
            <Facts facts={describeRules(rules)} />
            <p className="max-w-prose">
              {method.description} {method.gaming}
            </p>
            {rules.disclosure && (
              <p className="max-w-prose">{DISCLOSURE_DESCRIPTIONS[rules.disclosure].promise}</p>
            )}
          </>
        )}
        {canAmend && (
          <details>
            <summary>Amend the rules</summary>
            <RulesForm matter={matter} rules={rules} />
          </details>
        )}
      </Section>
      <Section
        title="Roster"
        lead={`${plural(rules.firms.length, "firm")}${rules.neutrals.length > 0 ? ` and ${plural(rules.neutrals.length, "neutral rater")}` : ""}.`}
      >
        <ul className="gap-8 sm:columns-2 xl:columns-3">
          {rules.firms.map(({ id, name }) => (
            <li key={id} className="break-inside-avoid break-words">
              {name}
            </li>
          ))}
          {rules.neutrals.map(({ id, name, weight }) => (
            <li key={id} className="break-inside-avoid break-words">
              {name} <span className="badge">Neutral, weight {weight}</span>
            </li>
          ))}
        </ul>
        {(isDrafting || canAmend) && (
          <RosterForms
            matterId={matter.id}
            isFrozen={!isDrafting}
            firms={rules.firms}
            neutrals={rules.neutrals}
          />
        )}
      </Section>
      <Amendments versions={versions} />
      {can(grant, "matter.describe") && (
        <Section title="Caption and fund">
          <ActionForm
            action={describeMatterAction}
            values={{ matterId: matter.id }}
            submit="Save the details"
            look="button-quiet"
            done="Saved."
          >
            <DetailFields matter={matter} />
          </ActionForm>
        </Section>
      )}
    </>
  );
});
