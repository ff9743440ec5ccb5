import { notFound } from "next/navigation";
import { settled } from "@/lib/analyses/match-columns";
import { optionFields } from "@/lib/analyses/options";
import { defaultAnalysisSeed } from "@/lib/analyses/request";
import { guardedPage } from "@/lib/server/access/guards";
import { findAnalysisRun } from "@/lib/server/analyses/analysis-runs";
import { listDataSets } from "@/lib/server/analyses/data-sets";
import { idField } from "@/lib/server/fields";
import { PageHeader } from "@/lib/ui/page-header";
import { findAnalysis } from "../catalog";
import { AnalysisForm } from "./analysis-form";

export default guardedPage("user", async (grant, { params, query }) => {
  const analysis = findAnalysis(params.name);
  if (!analysis) notFound();
  const stored = (await listDataSets(grant))
    .filter(({ isComplete }) => isComplete)
    .map(({ id, name, size, truth }) => ({ id, name, size, truth }));
  const fields = optionFields(analysis);
  const from = idField.safeParse(query.from).data;
  const found = from ? await findAnalysisRun(grant, from) : null;
  const earlier = found?.input.analysis === analysis.name ? found : null;
  const seedWasChosen =
    earlier && earlier.seed !== defaultAnalysisSeed(analysis, earlier.input.options);

  return (
    <div className="mx-auto max-w-4xl">
      <PageHeader title={analysis.title}>
        {analysis.answers} {analysis.needs}
      </PageHeader>
      <AnalysisForm
        analysis={analysis.name}
        inputs={analysis.inputs}
        fields={fields}
        stored={stored}
        initial={{
          files:
            earlier?.input.files.filter((file) => stored.some(({ id }) => id === file.id)) ?? [],
          options: earlier ? settled(fields, earlier.input.options) : {},
          answers: earlier?.input.answers ?? {},
          seed: seedWasChosen ? String(earlier.seed) : "",
        }}
      />
    </div>
  );
});
