import { chainTask } from "@/lib/numerics/nuts/chain-task";
import { buildModel } from "./build-model";

export default chainTask("fees/methods/bayesian/chain", buildModel);
