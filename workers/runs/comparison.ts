import type { AllocationInput } from "@/lib/fees/allocation";
import { compareMethods } from "@/lib/fees/compare-methods";
import type { RunHandler } from "../run-handler";

const runComparison: RunHandler<AllocationInput> = async ({ input }, computation) => ({
  result: await compareMethods(input, computation),
});

export default runComparison;
