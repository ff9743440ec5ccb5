import definition from "@/lib/analyses/judge-names/definition";
import { analysisCommand } from "../analysis-command";

export default analysisCommand(definition);
