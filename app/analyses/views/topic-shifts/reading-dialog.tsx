import { type ReactNode, useEffect, useId, useRef } from "react";
import { markWords } from "@/lib/analyses/topic-shifts/exploring/passages";
import type { CorpusIndex } from "@/lib/analyses/topic-shifts/page-data";
import { type Reading, useExplorer } from "./explorer";
import { Marked, Waiting } from "./parts";
import { useText } from "./use-text";
import { WordPassages } from "./word-passages";

export function ReadingDialog({
  reading,
  index,
}: {
  reading: Reading;
  index: CorpusIndex;
}): ReactNode {
  const { read } = useExplorer();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog
      ref={dialog}
      aria-labelledby={titleId}
      onClose={() => read(undefined)}
      className="text-ink backdrop:bg-ink/50 m-auto h-[90dvh] w-[min(52rem,100vw-1rem)] max-w-none rounded bg-white p-4 sm:p-6"
    >
      <div className="mb-4 flex items-start justify-between gap-4">
        <h2 id={titleId} className="min-w-0">
          {"word" in reading ? `“${reading.word}”` : index.opinions[reading.opinion].title}
        </h2>
        <button type="button" className="button-quiet" onClick={() => dialog.current!.close()}>
          Close
        </button>
      </div>
      {"word" in reading ? (
        <WordPassages {...reading} index={index} />
      ) : (
        <OpinionText {...reading} index={index} />
      )}
    </dialog>
  );
}

function OpinionText({
  opinion,
  marked,
  index,
}: {
  opinion: number;
  marked: string[];
  index: CorpusIndex;
}): ReactNode {
  const { text, hasFailed } = useText(index, opinion);
  if (text === undefined) return <Waiting hasFailed={hasFailed} />;
  return (
    <p className="font-serif leading-relaxed break-words whitespace-pre-line">
      <Marked pieces={markWords(text, marked)} />
    </p>
  );
}
