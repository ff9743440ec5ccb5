"use client";

import { type ReactNode, useState } from "react";
import { type CorpusIndex, INDEX_FILE, type Picture } from "@/lib/analyses/topic-shifts/page-data";
import { nameTopics, type TopicName } from "@/lib/analyses/topic-shifts/topic-names";
import { Callout } from "@/lib/ui/callout";
import { Chart } from "@/lib/ui/chart";
import { ChoiceField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { useAttachments } from "../use-attachments";
import { categoriesChart } from "./topic-shifts/charts";
import { ExplorerContext, type Reading } from "./topic-shifts/explorer";
import { LabelWords } from "./topic-shifts/label-words";
import { ReadingDialog } from "./topic-shifts/reading-dialog";
import { TopicList } from "./topic-shifts/topic-list";
import { WordSearch } from "./topic-shifts/word-search";

interface ViewProps {
  picture: Picture;
  resultUrl: string;
  corrections: TopicName[];
}

export default function TopicShiftsView({ picture, resultUrl, corrections }: ViewProps): ReactNode {
  const address = resultUrl.slice(0, resultUrl.lastIndexOf("/"));
  const { files: [index] = [], hasFailed } = useAttachments<CorpusIndex>(address, [INDEX_FILE]);
  const [hidesNames, setHidesNames] = useState(true);
  const [reading, read] = useState<Reading>();
  const { topics, categories } = picture;
  const names = nameTopics(
    topics.map(({ key }) => key),
    corrections,
  ).map((name, topic) => name ?? topics[topic].name ?? "");

  return (
    <ExplorerContext value={{ picture, address, index, names, hidesNames, read }}>
      {hasFailed && (
        <Callout tone="fault">The opinions could not be loaded. Reload the page.</Callout>
      )}
      <div className="print:hidden">
        <ChoiceField
          label="Hide place names, judges' and parties' names, and citations"
          hint="They would fill the lists below. Choose any word to read passages that use it."
          checked={hidesNames}
          onChange={(event) => setHidesNames(event.target.checked)}
        />
      </div>
      <Section
        title="Topics"
        lead="Each topic's share of the text, and the words that mark it. Open one to name it, see where and when it rose, and compare its words."
      >
        <TopicList />
      </Section>
      <LabelWords kind="region" />
      <LabelWords kind="period" />
      <WordSearch />
      {categories && (
        <Section
          title="Against your categories"
          lead="Each topic is matched to the category that holds most of it. To match one yourself, name it after the category and run again."
        >
          <Chart
            label="Each category's share of the opinions, and of the topics. The table below gives the figures."
            options={(width) => categoriesChart(categories, width)}
            downloadAs="categories"
            caption="The bar is the category's share of your opinions, and the dot that of the topics matched to it."
          />
        </Section>
      )}
      {reading && index && <ReadingDialog reading={reading} index={index} />}
    </ExplorerContext>
  );
}
