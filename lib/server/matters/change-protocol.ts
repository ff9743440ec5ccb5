import { InputError } from "@/lib/errors";
import type { MatterGrant } from "../access/grant";
import { permits } from "../access/rules";
import { ALL_RATERS, notifyMembers } from "../mail/notify-members";
import { changeMatter, type MatterChange } from "./change-matter";
import { freezeProtocol } from "./protocol";

/**
 * The one way to change the rules or the roster. `edit` says in a sentence what it did. In a draft
 * that is all. Later it is an amendment: the master's alone, with a reason that every firm sees.
 */
export function changeProtocol(
  grant: MatterGrant<"matter.describe">,
  reason: string,
  edit: (change: MatterChange) => Promise<string>,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { stage } = change.matter;
    if (stage === "draft") return change.audit("protocol.drafted", await edit(change));
    if (!permits("matter.amend", grant.roles, stage)) {
      throw new InputError("hidden", "Only the special master can amend a frozen protocol.");
    }
    if (!reason) {
      throw new InputError("reason", "The protocol is frozen, so a change needs a written reason.");
    }
    await recordAmendment(change, await edit(change), reason);
  });
}

export async function recordAmendment(
  change: MatterChange,
  what: string,
  reason: string,
): Promise<void> {
  const number = await freezeProtocol(change, "amended", reason);
  await change.audit("protocol.amended", `${what} This is version ${number} of the protocol.`);
  await notifyMembers(change, ALL_RATERS, {
    kind: "amendment",
    subject: "The protocol was amended",
    body: `The special master amended the protocol. ${what}\n\nThe reason given:\n${reason}`,
    path: "protocol",
  });
}
