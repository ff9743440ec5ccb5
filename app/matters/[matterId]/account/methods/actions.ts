"use server";

import { z } from "zod";
import { guardedAction } from "@/lib/server/access/guards";
import { idField } from "@/lib/server/fields";
import { startComparison } from "@/lib/server/runs/comparison-runs";

export const startComparisonAction = guardedAction(
  "results.run",
  z.object({ runId: idField }),
  (grant, { runId }) => startComparison(grant, runId),
);
