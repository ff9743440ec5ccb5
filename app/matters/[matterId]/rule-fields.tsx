"use client";

import { type ReactNode, useState } from "react";
import { type Method, METHODS } from "@/lib/fees/allocation";
import { DISCLOSURE_DESCRIPTIONS } from "@/lib/fees/describe-protocol";
import { DEFAULT_METHOD, METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { type Disclosure, LEAST_FIRMS_FOR_CONFIDENTIAL } from "@/lib/fees/protocol";
import { Callout } from "@/lib/ui/callout";
import { ChoiceField, SelectField } from "@/lib/ui/fields";

export interface RuleFieldsProps {
  method: Method;
  disclosure: Disclosure | null;
  selfRatings: boolean;
  firmCount: number;
}

/** The rules that every matter needs, whoever hands in the ballots. */
export function RuleFields(rules: RuleFieldsProps): ReactNode {
  const [method, setMethod] = useState(rules.method);
  const { description, gaming, easilyGamed } = METHOD_DESCRIPTIONS[method];
  const canHide = rules.firmCount >= LEAST_FIRMS_FOR_CONFIDENTIAL;
  const levels: Disclosure[] = canHide ? ["open", "confidential"] : ["open"];
  const remark = (option: Method): string =>
    option === DEFAULT_METHOD
      ? " (recommended)"
      : METHOD_DESCRIPTIONS[option].easilyGamed
        ? " (easily gamed)"
        : "";

  return (
    <div className="space-y-5">
      <SelectField
        label="Method"
        name="method"
        value={method}
        onChange={(event) => setMethod(event.target.value as Method)}
        hint={easilyGamed ? description : `${description} ${gaming}`}
      >
        {METHODS.map((option) => (
          <option key={option} value={option}>
            {METHOD_DESCRIPTIONS[option].title + remark(option)}
          </option>
        ))}
      </SelectField>
      {easilyGamed && <Callout tone="caution">{gaming}</Callout>}
      <fieldset className="space-y-2">
        <legend className="font-semibold">Disclosure: what the firms will see</legend>
        {levels.map((level) => (
          <ChoiceField
            key={level}
            type="radio"
            name="disclosure"
            value={level}
            defaultChecked={rules.disclosure === level}
            label={DISCLOSURE_DESCRIPTIONS[level].title}
            hint={DISCLOSURE_DESCRIPTIONS[level].promise}
            required
          />
        ))}
        {!canHide && (
          <p className="text-muted text-sm">
            With fewer than five firms the awards reveal the ballots, so confidential disclosure is
            not offered.
          </p>
        )}
      </fieldset>
      <ChoiceField
        name="selfRatings"
        defaultChecked={rules.selfRatings}
        label="Count self-ratings"
        hint="Otherwise a firm’s rating of itself is left out."
      />
    </div>
  );
}
