import Link from "next/link";
import { notFound } from "next/navigation";
import { cancelRunAction } from "@/app/run-actions";
import { formatCell, RESULT_FILE } from "@/lib/analyses/findings";
import { optionFields } from "@/lib/analyses/options";
import { guardedPage } from "@/lib/server/access/guards";
import { findAnalysisRun, savedCorrections } from "@/lib/server/analyses/analysis-runs";
import { ActionForm } from "@/lib/ui/action-form";
import { Callout } from "@/lib/ui/callout";
import { Facts } from "@/lib/ui/facts";
import { PageHeader } from "@/lib/ui/page-header";
import { RunProgress } from "@/lib/ui/run-progress";
import { Section } from "@/lib/ui/section";
import { deleteRunAction } from "../../actions";
import { findAnalysis } from "../../catalog";
import { Result } from "./result";

export default guardedPage("user", async (grant, { params }) => {
  const run = await findAnalysisRun(grant, params.runId);
  const analysis = run && findAnalysis(run.input.analysis);
  if (!run || !analysis) notFound();
  const { id, status, progress, message, input, summary } = run;
  const address = `/analyses/runs/${id}`;
  const corrections = analysis.showsCorrectionsAtOnce
    ? await savedCorrections(grant, analysis)
    : [];
  const truth = input.files.find((file) => file.truth)?.truth;
  const settings = optionFields(analysis).flatMap(({ key, title, labels }): [string, string][] => {
    const values = [input.options[key] ?? []].flat();
    const shown = values.map((value) => labels?.[String(value)] ?? formatCell(value as string, {}));
    return shown.length > 0 ? [[title, shown.join(", ")]] : [];
  });

  return (
    <div className="mx-auto max-w-4xl">
      <PageHeader
        title={analysis.title}
        actions={
          <Link className="button-quiet" href={`/analyses/${analysis.name}?from=${id}`}>
            Change and run again
          </Link>
        }
      />
      <div className="space-y-6">
        {truth && <Callout title="This data is simulated">{truth}</Callout>}
        <RunProgress
          run={{ id, status, progress, message }}
          title="Running the analysis"
          cancel={cancelRunAction}
        />
        {summary && (
          <Result
            name={analysis.name}
            summary={summary}
            address={address}
            corrections={corrections}
          />
        )}
      </div>
      <Section title="About this run">
        <Facts
          facts={[
            [
              "Data",
              input.files
                .map(({ name, sheet }) => (sheet ? `${name} (${sheet})` : name))
                .join(", "),
            ],
            ...settings,
            ["Seed", run.seed],
            ["Method's version", input.version],
          ]}
        />
        {summary && (
          <a className="button-quiet" href={`${address}/${RESULT_FILE}`} download>
            Download result (JSON)
          </a>
        )}
        <ActionForm
          action={deleteRunAction}
          values={{ id }}
          submit="Delete this run"
          look="button-link"
          confirm="Delete this run and its results? Its data is kept."
        />
      </Section>
    </div>
  );
});
