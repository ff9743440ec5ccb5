import { chainTask } from "@/lib/numerics/nuts/chain-task";
import { posteriorModel } from "./posterior-model";

export default chainTask("learning/latent-space/chain", posteriorModel);
