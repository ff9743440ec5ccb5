import definition from "@/lib/analyses/vote-forecast/definition";
import { analysisCommand } from "../analysis-command";

export default analysisCommand(definition);
