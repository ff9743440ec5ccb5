import { type BiasInput, checkBias } from "@/lib/fees/bias/check-bias";
import type { RunHandler } from "../run-handler";

const runBiasCheck: RunHandler<BiasInput> = async ({ input }) => ({ result: checkBias(input) });

export default runBiasCheck;
