"use server";

import { z } from "zod";
import { MAX_FIRMS } from "@/lib/limits";
import { guardedAction } from "@/lib/server/access/guards";
import { idField, reasonField } from "@/lib/server/fields";
import { letThinAwardsStand } from "@/lib/server/matters/let-thin-award-stand";
import { startAllocation } from "@/lib/server/runs/start-allocation";

export const startAllocationAction = guardedAction("results.run", z.object({}), async (grant) => {
  await startAllocation(grant);
});

export const letThinAwardsStandAction = guardedAction(
  "matter.decide",
  z.object({
    firmIds: z.array(idField, "Tick at least one firm.").max(MAX_FIRMS),
    reason: reasonField,
  }),
  (grant, { firmIds, reason }) => letThinAwardsStand(grant, firmIds, reason),
);
