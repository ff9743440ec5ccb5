import type { ReactNode } from "react";
import type { OwnBallot } from "@/lib/server/ballots/own-ballot";
import { ActionForm } from "@/lib/ui/action-form";
import { ChoiceField } from "@/lib/ui/fields";
import { shareBallotAction } from "./actions";

export function Colleagues({
  matterId,
  colleagues,
}: { matterId: string } & Pick<OwnBallot, "colleagues">): ReactNode {
  if (colleagues.length === 0) return null;
  return (
    <div className="card">
      <ActionForm
        action={shareBallotAction}
        values={{ matterId }}
        submit="Save who may see them"
        look="button-quiet"
        done="Saved."
      >
        <fieldset className="min-w-0 space-y-2 wrap-anywhere">
          <legend className="font-semibold">Who else may see your scores before the close?</legend>
          <p className="text-muted text-sm">
            The special master has also listed these addresses for you. Each can submit your ballot,
            and you are told if one does. Two of you see each other’s scores once each has ticked
            the other. Tick only those that you know.
          </p>
          {colleagues.map(({ email, isShown }) => (
            <ChoiceField
              key={email}
              label={email}
              name="emails[]"
              value={email}
              defaultChecked={isShown}
            />
          ))}
        </fieldset>
      </ActionForm>
    </div>
  );
}
