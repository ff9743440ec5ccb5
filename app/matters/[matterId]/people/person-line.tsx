"use client";

import type { ReactNode } from "react";
import { Callout } from "@/lib/ui/callout";
import { useAction } from "@/lib/ui/use-action";
import { removeMemberAction, resendInvitationAction } from "./actions";

interface PersonLineProps {
  matterId: string;
  membershipId: string;
  email: string;
  /** What became of the last message to them. */
  mail?: string;
  hasMailFault: boolean;
  canResend: boolean;
  canRemove: boolean;
}

export function PersonLine({
  matterId,
  membershipId,
  email,
  ...person
}: PersonLineProps): ReactNode {
  const resend = useAction(resendInvitationAction);
  const remove = useAction(removeMemberAction);
  const failure = [resend.result, remove.result].find((result) => result?.ok === false);
  const values = { matterId, membershipId };
  return (
    <div className="person">
      <span>{email}</span>
      {person.canResend && (
        <button
          aria-label={`Resend the invitation to ${email}`}
          disabled={resend.busy}
          onClick={() => resend.run(values)}
        >
          Resend
        </button>
      )}
      {person.canRemove && (
        <button
          aria-label={`Remove ${email}`}
          disabled={remove.busy}
          onClick={() =>
            window.confirm(`Remove ${email}? Their access ends at once.`) && remove.run(values)
          }
        >
          Remove
        </button>
      )}
      {person.mail && (
        <p className={person.hasMailFault ? "text-fault" : undefined}>{person.mail}</p>
      )}
      {failure && <Callout tone="fault">{failure.message}</Callout>}
    </div>
  );
}
