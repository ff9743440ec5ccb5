import { DATA_FILE_LIMITS } from "@/lib/limits";
import type { Computation } from "@/lib/numerics/computation";
import type { TableAnswers } from "@/lib/tables/questions";
import type { TableSource } from "@/lib/tables/source";
import type { Analysis, DataFile } from "./analysis";
import type { Findings } from "./findings";
import { loadCompute } from "./load-analysis";

export interface GivenFile {
  /** The key of the input that it is for. */
  input: string;
  source: TableSource;
  answers: TableAnswers;
}

/** The one way that an analysis runs, for the command and the worker alike. */
export async function runAnalysis(
  analysis: Analysis,
  given: GivenFile[],
  options: Record<string, unknown>,
  computation: Computation,
): Promise<Findings> {
  let fractionDone = 0;
  const progress: Computation["progress"] = (fraction, message) => {
    fractionDone = fraction;
    computation.progress(fraction, message);
  };
  const toDataFile = ({ source, answers }: GivenFile): DataFile => ({
    ...source,
    reading: { ...answers, limits: DATA_FILE_LIMITS },
    async *open() {
      let bytesRead = 0;
      for await (const chunk of source.open()) {
        computation.signal.throwIfAborted();
        const part = source.size ? `: ${Math.floor((100 * bytesRead) / source.size)}%` : "";
        computation.progress(fractionDone, `Reading ${source.name}${part}`);
        bytesRead += chunk.length;
        yield chunk;
      }
    },
  });

  const files = Object.entries(analysis.inputs).map(([key, { several }]) => {
    const own = given.filter(({ input }) => input === key).map(toDataFile);
    return [key, several ? own : own[0]];
  });
  const compute = await loadCompute(analysis.name);
  const findings = await compute(Object.fromEntries(files), options, {
    ...computation,
    progress,
  });
  const { name, version } = analysis;
  return {
    ...findings,
    result: { analysis: name, version, seed: computation.seed, ...findings.result },
  };
}
