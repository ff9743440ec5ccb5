import type { Computation } from "@/lib/numerics/computation";
import type { RunOutcome } from "@/lib/server/runs/run-attempt";

/** The default export of each file in `runs/`. An InputError's message is shown to the user. */
export type RunHandler<Input> = (
  run: { id: string; matterId: string | null; ownerId: string; input: Input },
  computation: Computation,
) => Promise<RunOutcome>;
