import { Fragment, type ReactNode, useState } from "react";
import type { Judge } from "@/lib/analyses/judge-names/directory";
import type { ShownCase, ShownEntry } from "@/lib/analyses/judge-names/pages";
import { Callout } from "@/lib/ui/callout";
import { Chart } from "@/lib/ui/chart";
import { ChoiceField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { Chooser } from "./chooser";
import { timelineChart } from "./timeline-chart";
import { useAttachments } from "../../use-attachments";

const ENTRIES_AT_A_TIME = 25;

interface JudgeProps {
  judges: Map<string, Judge>;
  onJudge(id: string): void;
}

export function CaseReader({
  cases,
  ...props
}: JudgeProps & { address: string; cases: ShownCase[] }): ReactNode {
  // One whose entries name a judge, so that there is something to read.
  const [chosen, setChosen] = useState(
    cases.find(({ judgeIds, header }) => judgeIds.length > header.length) ?? cases.at(0),
  );
  return (
    <Section title="Dockets" lead="Choose a highlighted name to see whom it is taken for, and why.">
      <Chooser
        label="Docket"
        searchLabel="Find a case or its judge"
        items={cases}
        chosen={chosen}
        nameOf={({ id, caseName }) => (caseName ? `${caseName} (${id})` : id)}
        keywordsOf={({ judgeIds }) => judgeIds.map((id) => props.judges.get(id)!.name).join(" ")}
        onChoose={setChosen}
      />
      {chosen && <Docket key={chosen.id} shown={chosen} {...props} />}
    </Section>
  );
}

function Docket({
  address,
  shown,
  ...props
}: JudgeProps & { address: string; shown: ShownCase }): ReactNode {
  const { files, hasFailed } = useAttachments<ShownEntry[]>(
    address,
    shown.files.map((number) => `entries-${number}.json`),
  );
  const [count, setCount] = useState(ENTRIES_AT_A_TIME);
  const [showsAll, setShowsAll] = useState(false);
  if (hasFailed)
    return <Callout tone="fault">The docket could not be loaded. Reload the page.</Callout>;
  if (!files) return <p role="status">Loading the docket…</p>;
  const entries = files.flat().filter(({ caseId }) => caseId === shown.id);
  const listed = entries.filter(({ names }) => showsAll || names.length > 0);

  return (
    <div className="card space-y-4">
      <h3 className="wrap-anywhere">{shown.caseName || shown.id}</h3>
      <div>
        {shown.header.map(({ role, text, judgeId }, index) => (
          <p key={index}>
            {role}: <Name text={text} id={judgeId} {...props} />
          </p>
        ))}
      </div>
      {entries.some(({ names }) => names.some(([, , id]) => id)) && (
        <Chart
          label="Timeline of the judges in this case. The entries below have the same facts."
          options={(width) => timelineChart(entries, props.judges, width)}
          downloadAs="timeline"
          caption="A filled dot is an order that the judge made. An open dot is another entry that names them."
        />
      )}
      {listed.length === 0 && <p className="text-muted">No entry in this docket names a judge.</p>}
      <ChoiceField
        label="Also show entries that name no judge"
        checked={showsAll}
        onChange={(event) => setShowsAll(event.target.checked)}
      />
      <ol aria-label="Entries" className="divide-rule divide-y empty:hidden">
        {listed.slice(0, count).map(({ entry, date, text, names }) => (
          <li key={entry} className="gap-4 py-2 sm:flex">
            <div className="text-muted w-24 shrink-0 tabular-nums">{date || `Entry ${entry}`}</div>
            <p className="min-w-0 wrap-anywhere">
              {names.map(([start, end, id], index) => (
                <Fragment key={start}>
                  {text.slice(names[index - 1]?.[1] ?? 0, start)}
                  <Name text={text.slice(start, end)} id={id} {...props} />
                </Fragment>
              ))}
              {text.slice(names.at(-1)?.[1] ?? 0)}
            </p>
          </li>
        ))}
      </ol>
      {listed.length > count && (
        <button type="button" className="button-quiet" onClick={() => setCount(4 * count)}>
          Show more of the {listed.length.toLocaleString("en-US")} entries
        </button>
      )}
    </div>
  );
}

function Name({
  text,
  id,
  judges,
  onJudge,
}: JudgeProps & { text: string; id: string | null }): ReactNode {
  if (!id) {
    return (
      <mark className="bg-caution-wash text-caution rounded px-0.5">
        {text} <span className="text-sm">(unresolved)</span>
      </mark>
    );
  }
  return (
    <mark className="bg-accent-wash rounded px-0.5">
      <a href="#directory" title={judges.get(id)!.name} onClick={() => onJudge(id)}>
        {text}
      </a>
    </mark>
  );
}
