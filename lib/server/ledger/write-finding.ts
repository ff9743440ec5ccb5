import type { MatterGrant } from "../access/grant";
import { changeMatter } from "../matters/change-matter";
import { firmOnRoster } from "./firm-on-roster";
import { writeLines } from "./working-ledger";

export function writeFinding(
  grant: MatterGrant<"ledger.edit">,
  firmId: string,
  finding: string,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { name } = await firmOnRoster(change, firmId);
    await writeLines(change.db, change.matter.id, [{ firmId, fields: { finding } }]);
    await change.audit(
      "findings.written",
      `${finding ? "Wrote" : "Cleared"} the findings on ${name}.`,
    );
  });
}
