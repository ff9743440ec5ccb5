import type { ReactNode } from "react";
import { listNames } from "@/lib/fees/list-names";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { Checks } from "@/lib/server/findings/read-checks";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { SelectField, TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { NameOptions } from "../name-options";
import { liftExclusionAction, previewExclusionAction } from "./actions";
import { LaterWarning } from "./later-warning";

export function ExclusionList({
  grant,
  checks,
}: {
  grant: MatterGrant;
  checks: Checks;
}): ReactNode {
  const { exclusions, raters, nameOf } = checks;
  const mayDecide = can(grant, "matter.decide");
  if (exclusions.length === 0 && !mayDecide) return null;
  // The rows of one decision were written together.
  const moments = [...new Set(exclusions.map(({ createdAt }) => createdAt.getTime()))];
  return (
    <Section
      title="Exclusions"
      lead="An exclusion deletes nothing. The awards are computed again without the ratings, and the record shows the reason."
    >
      {moments.map((moment) => {
        const decided = exclusions.filter(({ createdAt }) => createdAt.getTime() === moment);
        return (
          <div key={moment} className="card max-w-3xl space-y-2 break-words">
            <p className="text-muted text-sm">
              {formatTime(decided[0].createdAt, grant.matter.timeZone)}
            </p>
            <Excluded
              items={decided.map(({ raterId, ratedId }) => ({
                rater: nameOf(raterId),
                rated: ratedId && nameOf(ratedId),
              }))}
            />
            <p className="whitespace-pre-line">Reason: {decided[0].reason}</p>
            {decided[0].liftedAt && (
              <p className="font-semibold whitespace-pre-line">
                Reinstated on {formatTime(decided[0].liftedAt, grant.matter.timeZone)}:{" "}
                {decided[0].liftReason}
              </p>
            )}
            {mayDecide && !decided[0].liftedAt && (
              <details className="space-y-3 print:hidden">
                <summary>Reinstate these ratings</summary>
                <ActionForm
                  action={liftExclusionAction}
                  values={{ matterId: grant.matter.id, exclusionId: decided[0].id }}
                  submit="Reinstate, and compute the awards again"
                  look="button-quiet"
                >
                  {checks.followsProposal && <LaterWarning />}
                  <TextAreaField label="Reason for reinstating them" name="reason" required />
                </ActionForm>
              </details>
            )}
          </div>
        );
      })}
      {mayDecide && (
        <details className="space-y-3 print:hidden">
          <summary>Exclude a rating or a ballot on other grounds</summary>
          <ActionForm
            action={previewExclusionAction}
            values={{ matterId: grant.matter.id }}
            submit="Preview the effect on every award"
            look="button-quiet"
          >
            <SelectField label="Whose ballot" name="raterId" required>
              <NameOptions entries={raters} />
            </SelectField>
            <SelectField label="Which rating" name="ratedId">
              <option value="">The whole ballot</option>
              {raters
                .filter(({ kind }) => kind === "firm")
                .map(({ id, name }) => (
                  <option key={id} value={id}>
                    Its rating of {name}
                  </option>
                ))}
            </SelectField>
          </ActionForm>
        </details>
      )}
    </Section>
  );
}

/** A line for each rater. A null `rated` is its whole ballot. */
export function Excluded({
  items,
}: {
  items: { rater: string; rated: string | null }[];
}): ReactNode {
  return (
    <ul className="max-w-prose list-disc pl-6 break-words">
      {[...new Set(items.map(({ rater }) => rater))].map((rater) => {
        const rated = items.filter((item) => item.rater === rater).map((item) => item.rated);
        const names = rated.filter((name) => name !== null);
        return (
          <li key={rater}>
            {rater}:{" "}
            {rated.includes(null)
              ? "its whole ballot"
              : `its ${names.length > 1 ? "ratings" : "rating"} of ${listNames(names)}`}
          </li>
        );
      })}
    </ul>
  );
}
