import { type ReactNode, useState } from "react";
import { percent } from "@/lib/analyses/findings";
import { Bar } from "@/lib/ui/bar";
import { topicTitle, useExplorer, visibleWords } from "./explorer";
import { TopicPanel } from "./topic-panel";

const WORDS_IN_A_ROW = 7;

export function TopicList(): ReactNode {
  const { topics } = useExplorer().picture;
  return (
    <ul aria-label="Topics" className="border-ink border-t">
      {topics.map((_, topic) => (
        <TopicRow key={topic} topic={topic} />
      ))}
    </ul>
  );
}

function TopicRow({ topic }: { topic: number }): ReactNode {
  const { picture, names, hidesNames } = useExplorer();
  const [isOpen, setIsOpen] = useState(false);
  const { share, words } = picture.topics[topic];
  const leading = visibleWords(words, hidesNames, WORDS_IN_A_ROW).map(({ text }) => text);
  return (
    <li className="border-rule border-b">
      <h3 className="font-sans text-base font-normal">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setIsOpen(!isOpen)}
          className="hover:bg-wash grid w-full cursor-pointer grid-cols-[1fr_4rem_3rem] items-baseline gap-x-3 py-2 text-left sm:grid-cols-[10rem_4rem_3rem_1fr]"
        >
          <span className="text-accent min-w-0 font-semibold">
            <span aria-hidden className="inline-block w-4 text-xs print:hidden">
              {isOpen ? "▼" : "►"}
            </span>
            {topicTitle(names, topic)}
          </span>
          <Bar value={share} most={picture.topics[0].share} />
          <span className="figure">{percent(share)}</span>
          <span className="col-span-full min-w-0 sm:col-span-1">{leading.join(", ")}</span>
        </button>
      </h3>
      {isOpen && <TopicPanel topic={topic} />}
    </li>
  );
}
