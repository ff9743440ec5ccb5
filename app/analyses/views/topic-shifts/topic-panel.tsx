import type { ReactNode } from "react";
import { percent } from "@/lib/analyses/findings";
import { type TopicDetail, topicFile } from "@/lib/analyses/topic-shifts/page-data";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField } from "@/lib/ui/fields";
import { correctAction } from "../../actions";
import { useAttachments } from "../../use-attachments";
import { CellComparison } from "./cell-comparison";
import { cellName, topicTitle, useExplorer } from "./explorer";
import { Part, Waiting } from "./parts";
import { TrendChart } from "./trend-chart";
import { WordList } from "./word-list";

export function TopicPanel({ topic }: { topic: number }): ReactNode {
  const { picture, address, names } = useExplorer();
  const { files: [detail] = [], hasFailed } = useAttachments<TopicDetail>(address, [
    topicFile(topic),
  ]);
  const { words, key } = picture.topics[topic];
  const run = { id: address.split("/").at(-1), analysis: "topic-shifts" };
  return (
    <div className="card mb-4 space-y-6">
      <Part title="Its words">
        <WordList label={`Words of ${topicTitle(names, topic)}`} words={words} scope={{ topic }} />
      </Part>
      {detail ? (
        <>
          <Part title="Its share over time, by region">
            <TrendChart
              subject={`The share of ${topicTitle(names, topic)}`}
              shares={detail.cells.map(({ share }) => share)}
              downloadAs={`topic-${topic + 1}`}
            />
          </Part>
          <Part title="Its most typical opinions">
            <TypicalOpinions topic={topic} typical={detail.typical} />
          </Part>
          {detail.cells.length > 1 && (
            <Part title="Its words in two places or times">
              <p className="text-muted max-w-prose text-sm">
                Among a few opinions some words differ by chance, so read the passages before you
                rely on one.
              </p>
              <CellComparison topic={topic} detail={detail} />
            </Part>
          )}
        </>
      ) : (
        <Waiting hasFailed={hasFailed} />
      )}
      <ActionForm
        action={({ name }: { name?: unknown }) =>
          correctAction({ ...run, correction: { words: key, name } })
        }
        submit="Save the name"
        look="button-quiet"
        done="Saved."
      >
        <InputField
          label="Name for this topic"
          name="name"
          defaultValue={names[topic]}
          maxLength={MAX_TEXT_LENGTH.name}
          hint="Your later runs give this name to the topic with these words, in their tables too."
        />
      </ActionForm>
    </div>
  );
}

function TypicalOpinions({ topic, typical }: { topic: number; typical: number[] }): ReactNode {
  const { picture, index, read } = useExplorer();
  if (!index) return <Waiting />;
  const marked = picture.topics[topic].words.map(({ text }) => text);
  return (
    <ul className="space-y-1">
      {typical.map((opinion) => {
        const { title, cell, topics } = index.opinions[opinion];
        const share = topics.find(([own]) => own === topic)?.[1];
        return (
          share && (
            <li key={opinion}>
              <button
                type="button"
                aria-haspopup="dialog"
                className="button-link print:inline"
                onClick={() => read({ opinion, marked })}
              >
                {title}
              </button>{" "}
              <span className="text-muted text-sm">
                {cellName(picture, cell)} · {percent(share)} on this topic
              </span>
            </li>
          )
        );
      })}
    </ul>
  );
}
