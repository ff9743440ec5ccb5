import { formatDollars } from "@/lib/fees/money";
import type { MatterGrant } from "../access/grant";
import { changeMatter } from "./change-matter";
import type { MatterDetails } from "./create-matter";

export function describeMatter(
  grant: MatterGrant<"matter.describe">,
  details: MatterDetails,
): Promise<void> {
  return changeMatter(grant, async ({ db, matter, audit }) => {
    await db.matter.update({ where: { id: matter.id }, data: details });
    const name = [details.caption, details.court, details.docketNumber].filter(Boolean).join(", ");
    await audit(
      "matter.described",
      `Set the matter's details to ${name}, with a fund of ${formatDollars(details.fundCents)}.`,
    );
  });
}
