import type { AnalysisInput } from "@/lib/server/analyses/analysis-runs";
import { performAnalysis } from "@/lib/server/analyses/perform-analysis";
import type { RunHandler } from "../run-handler";

const runAnalysisJob: RunHandler<AnalysisInput> = ({ id, input }, computation) =>
  performAnalysis(id, input, computation);

export default runAnalysisJob;
