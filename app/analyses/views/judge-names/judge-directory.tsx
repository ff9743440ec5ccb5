import { type ReactNode, useState } from "react";
import type { Correction } from "@/lib/analyses/judge-names/correction";
import type { Judge, Spelling } from "@/lib/analyses/judge-names/directory";
import { KIND_NAMES } from "@/lib/analyses/judge-names/kind-names";
import type { Directory } from "@/lib/analyses/judge-names/pages";
import { plural } from "@/lib/plural";
import { Facts } from "@/lib/ui/facts";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { Chooser } from "./chooser";
import { CorrectionForm } from "./corrections";

interface DirectoryProps {
  runId: string;
  directory: Directory;
  judge: Judge;
  onJudge(id: string): void;
}

const JUDGE_WORDS = {
  nameOf: ({ name, courts }: Judge): string =>
    courts.length > 0 ? `${name} (${courts.join(", ")})` : name,
  keywordsOf: ({ spellings }: Judge): string => spellings.map(({ text }) => text).join(" "),
};

/** The longest spelling is the least likely to be another judge's too. */
function fullest({ spellings }: Judge): Spelling {
  return spellings.reduce((best, next) => (next.text.length > best.text.length ? next : best));
}

function merging({ court, text }: Spelling, judge: Judge): Correction {
  const into = fullest(judge);
  return { action: "merge", court, spelling: text, intoCourt: into.court, intoSpelling: into.text };
}

export function JudgeDirectory({ runId, directory, judge, onJudge }: DirectoryProps): ReactNode {
  return (
    <Section
      id="directory"
      title="Directory of judges"
      lead="A merge or a split is saved for all your later runs, and this one is run again."
    >
      <Chooser
        label="Judge"
        searchLabel="Find a judge"
        items={directory.judges}
        chosen={judge}
        onChoose={({ id }) => onJudge(id)}
        {...JUDGE_WORDS}
      />
      <JudgeCard key={judge.id} runId={runId} directory={directory} judge={judge} />
    </Section>
  );
}

function JudgeCard({ runId, directory, judge }: Omit<DirectoryProps, "onJudge">): ReactNode {
  const [other, setOther] = useState<Judge>();
  const canSplit = judge.spellings.length > 1 || judge.rosterReason !== null;
  const ownWords = JUDGE_WORDS.keywordsOf(judge).toLowerCase();
  const unresolved = directory.unresolved.filter(
    ({ text, court }) =>
      (!court || judge.courts.includes(court)) &&
      ownWords.includes(text.toLowerCase().split(" ").at(-1)!),
  );
  return (
    <div className="card space-y-4">
      <h3 className="wrap-anywhere">{judge.name}</h3>
      <Facts
        facts={[
          ["Kind", KIND_NAMES[judge.kind]],
          ["Named", `${plural(judge.mentions, "time")} in ${plural(judge.cases, "case")}`],
          ["Official id", judge.fjcId ? `FJC ${judge.fjcId}` : (judge.listId ?? "None")],
          ["Roster", judge.rosterReason ?? "Not linked to a roster."],
        ]}
      />
      <Table
        label={`Spellings of ${judge.name}`}
        rows={judge.spellings}
        columns={[
          { heading: "Spelling", cell: ({ text }) => text },
          { heading: "Court", cell: ({ court }) => court },
          {
            heading: "Mentions",
            figure: true,
            cell: ({ mentions }) => mentions.toLocaleString("en-US"),
          },
          { heading: "Why", wide: true, cell: ({ reason }) => reason },
          {
            heading: "Correct",
            className: "whitespace-nowrap",
            cell: ({ text, court }) =>
              canSplit && (
                <CorrectionForm
                  runId={runId}
                  correction={{ action: "split", court, spelling: text }}
                  submit="Split off"
                  submitLabel={`Split off ${text}`}
                  look="button-link"
                />
              ),
          },
        ]}
      />
      {unresolved.map((spelling) => (
        <div
          key={`${spelling.court} ${spelling.text}`}
          className="flex flex-wrap items-baseline gap-x-3"
        >
          “{spelling.text}” fits more than one judge, {plural(spelling.mentions, "time")}.
          <CorrectionForm
            runId={runId}
            correction={merging(spelling, judge)}
            submit={`Take it for ${judge.name}`}
            look="button-link"
          />
        </div>
      ))}
      <Chooser
        label="The same person as"
        searchLabel="Find a duplicate"
        items={directory.judges.filter(({ id }) => id !== judge.id)}
        chosen={other}
        onChoose={setOther}
        {...JUDGE_WORDS}
      />
      <CorrectionForm
        runId={runId}
        correction={other && merging(fullest(other), judge)}
        submit="Merge the two"
        look="button-quiet"
      />
    </div>
  );
}
