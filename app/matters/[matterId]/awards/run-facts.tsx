import type { ReactNode } from "react";
import { METHOD_DESCRIPTIONS } from "@/lib/fees/method-descriptions";
import { formatDollars } from "@/lib/fees/money";
import type { AllocationRun } from "@/lib/server/runs/allocation-runs";
import { Facts } from "@/lib/ui/facts";

export function RunFacts({ run: { allocation, inputHash } }: { run: AllocationRun }): ReactNode {
  const { method, methodVersion, seed, diagnostics, firms, fundCents = 0 } = allocation;
  const whole = (count?: number): string | undefined =>
    count === undefined ? undefined : Math.round(count).toLocaleString("en-US");
  const worstError = Math.max(...firms.map(({ simulationError = 0 }) => simulationError));
  return (
    <details>
      <summary>Technical details, for an expert</summary>
      <Facts
        facts={[
          ["Method", `${METHOD_DESCRIPTIONS[method].title} (${method}, version ${methodVersion})`],
          ["Seed", String(seed)],
          ["Input hash", <code key="hash">{inputHash}</code>],
          [
            "Draws",
            diagnostics.draws && `${whole(diagnostics.draws)} in ${diagnostics.chains} chains`,
          ],
          ["Least effective size", whole(diagnostics.minBulkEss)],
          ["Greatest R-hat", diagnostics.maxRhat?.toFixed(4)],
          ["Divergences", diagnostics.divergences],
          [
            "Simulation error",
            worstError > 0 &&
              `At most ${formatDollars(worstError * fundCents)} in any award (one standard error)`,
          ],
        ]}
      />
    </details>
  );
}
