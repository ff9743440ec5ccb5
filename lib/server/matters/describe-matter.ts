import { formatDollars } from "@/lib/fees/money";
import type { MatterGrant } from "../access/grant";
import { sealMatterRecord } from "../proposals/seal-matter-record";
import { changeMatter } from "./change-matter";
import type { MatterDetails } from "./create-matter";

export function describeMatter(
  grant: MatterGrant<"matter.describe">,
  details: MatterDetails,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter, audit } = change;
    const described = await db.matter.update({ where: { id: matter.id }, data: details });
    const name = [details.caption, details.court, details.docketNumber].filter(Boolean).join(", ");
    await audit(
      "matter.described",
      `Set the matter's details to ${name}, with a fund of ${formatDollars(details.fundCents)}.`,
    );
    if (matter.stage !== "proposed") return;
    await sealMatterRecord({ ...change, matter: described }, "Corrected the caption");
  });
}
