import type { ReactNode } from "react";
import { RULING_OUTCOMES } from "@/lib/fees/record/record";
import { OUTCOME_LABELS } from "@/lib/reports/wording";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import type { ObjectionView } from "@/lib/server/objections/read-objections";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { SelectField, TextAreaField } from "@/lib/ui/fields";
import { NameOptions } from "../name-options";
import { ruleAction } from "./actions";

const PROSE = "max-w-prose break-words whitespace-pre-line";

export function ObjectionCard({
  grant,
  objection,
}: {
  grant: MatterGrant;
  objection: ObjectionView;
}): ReactNode {
  const { id: matterId, timeZone } = grant.matter;
  const { number, firm, at, proposal, text, attachments, ruling, isWithheld } = objection;
  const title = `Objection ${number}, by ${firm}`;
  return (
    <article aria-label={title} className="card space-y-3">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="min-w-0">{title}</h2>
        <span className="badge">{ruling ? OUTCOME_LABELS[ruling.outcome] : "Awaits a ruling"}</span>
      </div>
      <p className="text-muted text-sm">
        Filed on {formatTime(at, timeZone)}, against{" "}
        {proposal > 1 ? `revision ${proposal - 1}` : "the first proposal"}.
        {isWithheld && " Its grounds and the reasons for any ruling are under seal."}
      </p>
      {text && <p className={PROSE}>{text}</p>}
      {attachments.map(({ name }, index) => (
        <p key={index} className="break-words">
          <a href={`/matters/${matterId}/objections/${number}/attachments/${index + 1}`}>{name}</a>
        </p>
      ))}
      {ruling?.text && (
        <div className="border-rule space-y-2 border-t pt-3">
          <h3>Ruling of {formatTime(ruling.at, timeZone)}</h3>
          <p className={PROSE}>{ruling.text}</p>
        </div>
      )}
      {!ruling && can(grant, "matter.decide") && (
        <div className="border-rule border-t pt-3">
          <ActionForm
            action={ruleAction}
            values={{ matterId, number }}
            submit="Enter the ruling"
            submitLabel={`Enter the ruling on objection ${number}`}
            confirm="Enter this ruling? It can’t be changed."
          >
            <SelectField label="Outcome" name="outcome" required>
              <NameOptions
                entries={RULING_OUTCOMES.map((id) => ({ id, name: OUTCOME_LABELS[id] }))}
              />
            </SelectField>
            <TextAreaField
              label="Written ruling"
              name="text"
              rows={6}
              hint="It is shown to all who can read the objection. A ruling moves no money: for that, change the ledger and propose a revision."
              required
            />
          </ActionForm>
        </div>
      )}
    </article>
  );
}
