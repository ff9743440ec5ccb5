import { summarize } from "@/lib/analyses/findings";
import { loadAnalysis } from "@/lib/analyses/load-analysis";
import { runAnalysis } from "@/lib/analyses/run-analysis";
import { InputError, isInputError } from "@/lib/errors";
import type { Computation } from "@/lib/numerics/computation";
import { sourceFromText } from "@/lib/tables/source";
import type { RunOutcome } from "../runs/run-attempt";
import type { AnalysisInput } from "./analysis-runs";
import { sourceFromDataSet } from "./data-sets";
import { packDownloads } from "./pack-downloads";
import { storable } from "./storable";

export async function performAnalysis(
  runId: string,
  input: AnalysisInput,
  computation: Computation,
): Promise<RunOutcome> {
  const analysis = await loadAnalysis(input.analysis);
  if (analysis.version !== input.version) {
    throw new InputError("upgraded", "Meruit was upgraded while this job waited. Start it again.");
  }
  const files = input.files.map((file) => ({
    input: file.input,
    source: sourceFromDataSet(file),
    answers: { ...input.answers, sheet: file.sheet },
  }));
  if (input.corrections?.length) {
    const lines = input.corrections.map((correction) => JSON.stringify(correction)).join("\n");
    files.push({
      input: "corrections",
      source: sourceFromText("your corrections", lines),
      answers: { sheet: undefined },
    });
  }
  const findings = await runAnalysis(analysis, files, input.options, computation).catch(
    pointToTheForm,
  );
  const chunks = await packDownloads(runId, findings);
  return {
    result: storable(summarize(findings)),
    async onStored(db) {
      for (const data of chunks) await db.resultChunk.createMany({ data });
    },
  };
}

/** A job cannot ask a question, so its message says where the answer goes. */
function pointToTheForm(error: unknown): never {
  if (!isInputError(error) || !error.choices) throw error;
  const where = error.code === "which-sheet" ? "beside the file" : 'under "More options"';
  throw new InputError(
    error.code,
    `${error.message} Choose "Change and run again", and answer ${where}.`,
  );
}
