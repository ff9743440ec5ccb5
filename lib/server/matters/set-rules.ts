import { InputError } from "@/lib/errors";
import { describeRuleChanges } from "@/lib/fees/describe-protocol";
import type { Protocol } from "@/lib/fees/protocol";
import type { MatterGrant } from "../access/grant";
import type { MatterChange } from "./change-matter";
import { changeProtocol } from "./change-protocol";
import { workingProtocol } from "./protocol";

export type Rules = Partial<Omit<Protocol, "firms" | "neutrals">>;

export function setRules(
  grant: MatterGrant<"matter.describe">,
  rules: Rules,
  reason: string,
): Promise<void> {
  return changeProtocol(grant, reason, async (change) => {
    const changed = await applyRules(change, rules);
    if (!changed && change.matter.stage !== "draft") {
      throw new InputError("unchanged", "No rule was changed.");
    }
    return changed || "Kept the rules as they were.";
  });
}

/** Says what changed, or gives an empty text. */
export async function applyRules({ db, matter }: MatterChange, rules: Rules): Promise<string> {
  const before = await workingProtocol(db, matter.id);
  if (before.disclosure === "confidential" && rules.disclosure === "open") {
    const promised = await db.ballot.count({ where: { matterId: matter.id } });
    if (promised > 0) {
      throw new InputError(
        "promised-confidence",
        "Ballots were given in confidence, so disclosure can no longer be made open.",
      );
    }
  }
  await db.matter.update({ where: { id: matter.id }, data: rules });
  const after = await workingProtocol(db, matter.id);
  if (after.mostRatings !== null && after.mostRatings < after.leastRatings) {
    throw new InputError("ballot-length", "The most firms on a ballot is less than the fewest.");
  }
  return describeRuleChanges(before, after).join(" ");
}
