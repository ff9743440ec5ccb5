import { allocate } from "@/lib/fees/allocate";
import type { AllocationInput } from "@/lib/fees/allocation";
import type { RunHandler } from "../run-handler";

const runAllocation: RunHandler<AllocationInput> = async ({ input }, computation) => {
  const { ratings, ballots, ...result } = await allocate(input, computation, { explain: true });
  return { result, details: { ratings, ballots } };
};

export default runAllocation;
