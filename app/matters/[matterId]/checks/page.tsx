import { SIMULATED_MATTERS } from "@/lib/fees/collusion/finding";
import { describeWeakness, LEAD_NOT_PROOF } from "@/lib/fees/collusion/wording";
import { can } from "@/lib/server/access/grant";
import { guardedPage } from "@/lib/server/access/guards";
import { readChecks } from "@/lib/server/findings/read-checks";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { PageHeader } from "@/lib/ui/page-header";
import { isUnderWay } from "@/lib/ui/run-status";
import { Section } from "@/lib/ui/section";
import { PageLink } from "../page-link";
import { startCollusionCheckAction } from "./actions";
import { CheckProgress } from "./check-progress";
import { CheckTabs } from "./check-tabs";
import { ExclusionList } from "./exclusion-list";
import { FindingCard } from "./finding-card";

export default guardedPage("checks.view", async (grant) => {
  const checks = await readChecks(grant);
  const { check, latestRun, findings, divisibleCents } = checks;
  const matterId = grant.matter.id;
  const open = findings.filter(({ outcome }) => !outcome).length;
  return (
    <>
      <CheckTabs matterId={matterId} />
      <PageHeader title="Collusion check">
        The ballots are searched for patterns that honest raters would rarely produce. Each finding
        is settled before the firms see any award.
      </PageHeader>

      <div className="max-w-prose space-y-4">
        {grant.role === "admin" && (
          <Callout tone="caution">
            You are here as an admin. Each visit is entered in the matter’s audit log.
          </Callout>
        )}
        {!check && <CheckProgress grant={grant} run={latestRun} title="Checking for collusion" />}
        {!check && !isUnderWay(latestRun) && (
          <>
            <p>The check has not been run on the ballots and rules as they now stand.</p>
            {can(grant, "checks.run") && (
              <ActionForm
                action={startCollusionCheckAction}
                values={{ matterId }}
                submit="Run the check"
              />
            )}
          </>
        )}
        {check && open === 0 && (
          <Callout title={findings.length > 0 ? "Every finding is settled" : "Nothing was found"}>
            <p>
              {findings.length > 0
                ? "Nothing here stands in the way of a proposal."
                : "No pattern in these ballots is stronger than chance would explain. A slight or well-spread scheme could still go unseen."}
            </p>
            {can(grant, "matter.decide") && (
              <p>
                Next, complete the{" "}
                <PageLink matterId={matterId} page="ledger">
                  ledger
                </PageLink>{" "}
                or{" "}
                <PageLink matterId={matterId} page="proposal">
                  go on to the proposal
                </PageLink>
                .
              </p>
            )}
          </Callout>
        )}
      </div>

      {findings.length > 0 && (
        <Section
          title={open > 0 ? `Findings: ${open} to settle` : "Findings"}
          lead={LEAD_NOT_PROOF}
        >
          <ol className="max-w-3xl space-y-4">
            {findings.map((finding) => (
              <FindingCard key={finding.key} {...{ matterId, finding, divisibleCents }} />
            ))}
          </ol>
        </Section>
      )}

      {check && check.weaknesses.length > 0 && (
        <Section
          title="Weaknesses of the data"
          lead="These are no findings against anyone. Where only one rater speaks, no check can tell whether it is right. A neutral’s ballot mends that."
        >
          <ul className="max-w-prose list-disc space-y-1 pl-6 break-words">
            {check.weaknesses.map((weakness) => (
              <li key={weakness.rater}>{describeWeakness(weakness)}</li>
            ))}
          </ul>
        </Section>
      )}

      <ExclusionList grant={grant} checks={checks} />

      <details className="mt-10 max-w-prose space-y-3">
        <summary>How the check works</summary>
        <p>
          It looks for pairs and rings who raise each other, high ratings passed around a circle,
          several raters marking one firm down, a ballot far from all others, near-copies, and
          inflated self-ratings. A group is judged against what outsiders said of its members.
        </p>
        <p>
          Among many firms, some will look close by chance. So the same search is made in{" "}
          {SIMULATED_MATTERS} simulated honest matters, in which the same firms rate the same peers
          just as roughly. A pattern is a finding only if at most one in twenty of them shows
          anything as strong.
        </p>
      </details>
    </>
  );
});
