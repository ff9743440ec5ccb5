import definition from "@/lib/analyses/authorship/definition";
import { MODEL_FILE } from "@/lib/analyses/authorship/model";
import { analysisCommand } from "../analysis-command";

export default analysisCommand(definition, {
  key: "saveModel",
  description: "keep the trained model, to give as --known next time",
  attachment: MODEL_FILE,
});
