import { type ReactNode, useMemo, useState } from "react";
import {
  findPassage,
  type Scope,
  opinionsUsing,
} from "@/lib/analyses/topic-shifts/exploring/passages";
import {
  type CorpusIndex,
  type Uses,
  usesFile,
  WORDS_IN_A_FILE,
} from "@/lib/analyses/topic-shifts/page-data";
import { plural } from "@/lib/plural";
import { useAttachments } from "../../use-attachments";
import { topicTitle, useExplorer } from "./explorer";
import { Marked, Waiting } from "./parts";
import { TrendChart } from "./trend-chart";
import { useText } from "./use-text";

const PASSAGES_AT_ONCE = 5;

interface WordProps {
  word: string;
  index: CorpusIndex;
}

export function WordPassages({ word, scope, index }: WordProps & { scope: Scope }): ReactNode {
  const { picture, address, names } = useExplorer();
  const { regions, periods, cellSizes } = picture;
  const number = index.words.indexOf(word);
  const { files, hasFailed } = useAttachments<Uses>(address, [usesFile(number)]);
  const [most, setMost] = useState(PASSAGES_AT_ONCE);
  if (!files) return <Waiting hasFailed={hasFailed} />;

  const pairs = files[0][number % WORDS_IN_A_FILE];
  const everywhere = opinionsUsing(index, pairs, {}, periods.length);
  const inScope = opinionsUsing(index, pairs, scope, periods.length);
  const shown = inScope.length > 0 ? inScope : everywhere;
  const shares = cellSizes.map(() => 0);
  for (const { opinion } of everywhere)
    shares[index.opinions[opinion].cell] += 1 / cellSizes[index.opinions[opinion].cell];
  const limits = [
    scope.topic !== undefined && topicTitle(names, scope.topic),
    regions[scope.region ?? -1],
    periods[scope.period ?? -1],
  ].filter(Boolean);

  return (
    <div className="space-y-5">
      <p>
        Used in {plural(everywhere.length, "opinion")}
        {limits.length > 0 &&
          inScope.length > 0 &&
          `. These passages are from the ${inScope.length.toLocaleString("en-US")} in ${limits.join(", ")}`}
        .
      </p>
      <ul aria-label="Passages" className="space-y-4">
        {shown.slice(0, most).map(({ opinion, uses }) => (
          <Passage key={opinion} word={word} index={index} opinion={opinion} uses={uses} />
        ))}
      </ul>
      {shown.length > most && (
        <button
          type="button"
          className="button-quiet"
          onClick={() => setMost(most + PASSAGES_AT_ONCE)}
        >
          More passages
        </button>
      )}
      <h3>The share of opinions that use it</h3>
      <TrendChart
        subject={`The share of opinions that use “${word}”`}
        shares={shares}
        downloadAs="word"
      />
    </div>
  );
}

function Passage({
  word,
  index,
  opinion,
  uses,
}: WordProps & { opinion: number; uses: number }): ReactNode {
  const { regions, periods } = useExplorer().picture;
  const { text, hasFailed } = useText(index, opinion);
  const pieces = useMemo(() => text && findPassage(text, word), [text, word]);
  const { title, cell, year } = index.opinions[opinion];
  return (
    <li className="border-rule border-l-2 pl-4 break-words">
      {pieces ? (
        <blockquote className="font-serif">
          <Marked pieces={pieces} />
        </blockquote>
      ) : (
        <Waiting hasFailed={hasFailed} />
      )}
      <p className="text-muted text-sm">
        {title} · {regions[Math.floor(cell / periods.length)]}, {year} ·{" "}
        {uses === 1 ? "once" : `${uses} times`}
      </p>
    </li>
  );
}
