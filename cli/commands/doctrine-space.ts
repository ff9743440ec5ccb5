import definition from "@/lib/analyses/doctrine-space/definition";
import { analysisCommand } from "../analysis-command";

export default analysisCommand(definition);
