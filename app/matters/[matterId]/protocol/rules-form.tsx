import type { ReactNode } from "react";
import type { MatterGrant } from "@/lib/server/access/grant";
import type { WorkingProtocol } from "@/lib/server/matters/protocol";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, SelectField } from "@/lib/ui/fields";
import { localTime } from "../../matter-schemas";
import { RuleFields } from "../rule-fields";
import { setRulesAction } from "./actions";
import { ReasonField } from "./reason-field";

const COURT_ZONES = [
  "America/New_York",
  "America/Chicago",
  "America/Denver",
  "America/Los_Angeles",
  "UTC",
];
const ZONES = [...new Set([...COURT_ZONES, ...Intl.supportedValuesOf("timeZone")])];

export function RulesForm({
  matter,
  rules,
}: {
  matter: MatterGrant["matter"];
  rules: WorkingProtocol;
}): ReactNode {
  const isFrozen = matter.stage !== "draft";
  return (
    <ActionForm
      action={setRulesAction}
      values={{ matterId: matter.id }}
      submit={isFrozen ? "Amend the protocol" : "Save the rules"}
      done="Saved."
    >
      <RuleFields
        method={rules.method}
        disclosure={rules.disclosure}
        selfRatings={rules.selfRatings}
        firmCount={rules.firms.length}
      />
      <div className="grid max-w-xl gap-4 sm:grid-cols-2">
        <InputField
          label="Deadline for ballots"
          name="deadline"
          type="datetime-local"
          defaultValue={localTime(matter.timeZone, matter.deadline)}
        />
        <SelectField label="Time zone" name="timeZone" defaultValue={matter.timeZone}>
          {ZONES.map((zone) => (
            <option key={zone}>{zone}</option>
          ))}
        </SelectField>
        <InputField
          label="Fewest firms on a ballot"
          name="leastRatings"
          type="number"
          min={2}
          defaultValue={rules.leastRatings}
          required
        />
        <InputField
          label="Most firms on a ballot"
          name="mostRatings"
          type="number"
          min={2}
          defaultValue={rules.mostRatings ?? ""}
          hint="Leave it empty for no limit."
        />
      </div>
      <ReasonField isFrozen={isFrozen} />
    </ActionForm>
  );
}
