import { type ReactNode, useState } from "react";
import {
  commonerWords,
  firstComparison,
  leadingWords,
} from "@/lib/analyses/topic-shifts/exploring/compare-cells";
import type { TopicDetail } from "@/lib/analyses/topic-shifts/page-data";
import { SelectField } from "@/lib/ui/fields";
import { plural } from "@/lib/plural";
import { cellName, useExplorer } from "./explorer";
import { WordList } from "./word-list";

const WORDS_SHOWN = 12;
const FEWEST_TO_COMPARE = 3;

export function CellComparison({
  topic,
  detail,
}: {
  topic: number;
  detail: TopicDetail;
}): ReactNode {
  const { picture } = useExplorer();
  const periodCount = picture.periods.length;
  const [pair, setPair] = useState<number[]>(() => firstComparison(detail, periodCount));
  return (
    <div className="grid gap-x-8 gap-y-6 sm:grid-cols-2">
      {pair.map((cell, side) => {
        const other = pair[1 - side];
        const { opinions } = detail.cells[cell];
        const list = {
          scope: { topic, region: Math.floor(cell / periodCount), period: cell % periodCount },
          most: WORDS_SHOWN,
        };
        const commoner = `Commoner than in ${cellName(picture, other)}`;
        return (
          <div key={side} className="min-w-0 space-y-2">
            <SelectField
              label={side === 0 ? "Compare" : "With"}
              value={cell}
              onChange={(event) => setPair(pair.with(side, Number(event.target.value)))}
              hint={
                opinions < FEWEST_TO_COMPARE &&
                "Too few opinions here are on this topic to say much."
              }
            >
              {detail.cells.map((own, at) => (
                <option key={at} value={at}>
                  {cellName(picture, at)} ({plural(own.opinions, "opinion")})
                </option>
              ))}
            </SelectField>
            <p className="text-muted text-sm font-semibold">Leading words</p>
            <WordList
              {...list}
              label={`Leading words in ${cellName(picture, cell)}`}
              words={leadingWords(detail, cell)}
            />
            <p className="text-muted text-sm font-semibold">{commoner}</p>
            <WordList
              {...list}
              label={commoner}
              words={commonerWords(detail, cell, other)}
              showsTimes
            />
          </div>
        );
      })}
    </div>
  );
}
