import definition from "@/lib/analyses/publication-bias/definition";
import { analysisCommand } from "../analysis-command";

export default analysisCommand(definition);
