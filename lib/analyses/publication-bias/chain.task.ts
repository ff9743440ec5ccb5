import { chainTask } from "@/lib/numerics/nuts/chain-task";
import type { Design } from "./design";
import { ListingModel } from "./listing-model";

export default chainTask(
  "analyses/publication-bias/chain",
  (design: Design) => new ListingModel(design),
);
