import definition from "@/lib/analyses/judge-disagreement/definition";
import { analysisCommand } from "../analysis-command";

export default analysisCommand(definition);
