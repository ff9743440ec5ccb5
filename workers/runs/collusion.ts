import type { AllocationInput } from "@/lib/fees/allocation";
import { checkCollusion } from "@/lib/fees/collusion/check-collusion";
import type { RunHandler } from "../run-handler";

const runCollusionCheck: RunHandler<AllocationInput> = async ({ input }, computation) => ({
  result: await checkCollusion(input, computation),
});

export default runCollusionCheck;
