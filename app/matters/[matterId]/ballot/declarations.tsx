"use client";

import type { ReactNode } from "react";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import type { OwnBallot } from "@/lib/server/ballots/own-ballot";
import { ActionForm } from "@/lib/ui/action-form";
import { SelectField, TextAreaField } from "@/lib/ui/fields";
import { useIsLive } from "@/lib/ui/use-action";
import { NameOptions } from "../name-options";
import {
  declareAffiliationAction,
  saveStatementAction,
  withdrawAffiliationAction,
} from "./actions";

interface DeclarationsProps {
  matterId: string;
  ballot: OwnBallot;
  /** Ties are fixed at the first close. */
  canDeclare: boolean;
}

export function Declarations({ matterId, ballot, canDeclare }: DeclarationsProps): ReactNode {
  // The form can't be sent before the page's scripts run, so the server need not list the firms.
  const isLive = useIsLive();
  const others = ballot.peers.filter(({ id }) => id !== ballot.raterId);
  return (
    <div className="card max-w-3xl space-y-2">
      <details>
        <summary>Describe your own firm’s work (optional)</summary>
        <ActionForm
          action={saveStatementAction}
          values={{ matterId }}
          submit="Save the statement"
          look="button-quiet"
          done="Saved."
        >
          <TextAreaField
            label="Your firm’s statement"
            name="statement"
            rows={5}
            maxLength={MAX_TEXT_LENGTH.statement}
            defaultValue={ballot.statement}
            hint="Every rater sees it beside your firm’s name."
          />
        </ActionForm>
      </details>
      <details hidden={!canDeclare}>
        <summary>Declare an affiliation or fee-sharing agreement</summary>
        <ActionForm
          action={declareAffiliationAction}
          values={{ matterId }}
          submit="Declare"
          look="button-quiet"
          reset
        >
          <SelectField
            label="With"
            name="otherFirmId"
            hint="Neither firm can then rate the other. That firm and the special master are told."
            required
          >
            <NameOptions entries={isLive ? others : []} />
          </SelectField>
          <SelectField label="Kind of tie" name="kind">
            <option value="affiliation">Affiliation</option>
            <option value="feeSharing">Fee-sharing agreement</option>
          </SelectField>
          <TextAreaField label="Note for the special master" name="note" />
        </ActionForm>
      </details>
      {canDeclare &&
        ballot.declared.map(({ id, otherFirmId }) => {
          const name =
            others.find((other) => other.id === otherFirmId)?.name ?? "a firm no longer listed";
          return (
            <div key={id} className="flex flex-wrap gap-x-3">
              You declared a tie with {name}.
              <ActionForm
                action={withdrawAffiliationAction}
                values={{ matterId, affiliationId: id }}
                look="button-link"
                submit="Withdraw"
                submitLabel={`Withdraw the tie with ${name}`}
              />
            </div>
          );
        })}
    </div>
  );
}
