import definition from "@/lib/analyses/topic-shifts/definition";
import { analysisCommand } from "../analysis-command";

export default analysisCommand(definition);
