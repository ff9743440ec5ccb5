"use server";

import { z } from "zod";
import { guardedAction } from "@/lib/server/access/guards";
import { idField } from "@/lib/server/fields";
import { cancelRun } from "@/lib/server/runs/watch-run";

export const cancelRunAction = guardedAction("user", z.object({ runId: idField }), (grant, input) =>
  cancelRun(grant, input.runId),
);
