import type { AllocationInput } from "@/lib/fees/allocation";
import { compareMethods } from "@/lib/fees/compare-methods";
import { comparedAllocation } from "@/lib/server/runs/comparison-runs";
import type { RunHandler } from "../run-handler";

const runComparison: RunHandler<AllocationInput> = async ({ id, input }, computation) => ({
  result: await compareMethods(input, computation, await comparedAllocation(id)),
});

export default runComparison;
