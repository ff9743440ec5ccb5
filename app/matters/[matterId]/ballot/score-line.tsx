import { type ReactNode, useId } from "react";
import { formatPercent } from "@/lib/fees/money";
import { MAX_TEXT_LENGTH } from "@/lib/limits";
import { Bar } from "@/lib/ui/bar";
import { TextAreaField } from "@/lib/ui/fields";
import { type BallotLine, readLine } from "./ballot-lines";

interface ScoreLineProps {
  name: string;
  line: BallotLine;
  total: number;
  greatest: number;
  onChange(line: BallotLine): void;
}

export function ScoreLine({ name, line, total, greatest, onChange }: ScoreLineProps): ReactNode {
  const id = useId();
  const { score, fault } = readLine(line);
  const remark =
    fault ??
    (score === 0 &&
      "Zero says that it contributed next to nothing. If you don’t know, untick it above.");
  return (
    <li className="border-rule border-b py-3">
      <div className="grid grid-cols-[minmax(0,1fr)_6rem_3.5rem] items-center gap-x-3">
        <div>
          <label htmlFor={id} className="font-semibold break-words">
            <span className="sr-only">Score for </span>
            {name}
          </label>
          <Bar value={score ?? 0} most={greatest} />
        </div>
        <input
          id={id}
          className="input text-right"
          inputMode="decimal"
          autoComplete="off"
          value={line.text}
          aria-invalid={Boolean(fault)}
          aria-describedby={`${id}-remark`}
          onChange={({ target }) => onChange({ ...line, text: target.value })}
        />
        <span className="figure text-muted">
          {score !== null && total > 0 && formatPercent(score / total, 1)}
        </span>
      </div>
      <p id={`${id}-remark`} className={`text-sm ${fault ? "text-fault" : "text-muted"}`}>
        {remark}
      </p>
      <details className="text-sm">
        <summary>{line.reason ? "Your reason" : "Give a reason"}</summary>
        <TextAreaField
          label={`Reason for your rating of ${name}`}
          maxLength={MAX_TEXT_LENGTH.reason}
          value={line.reason}
          onChange={({ target }) => onChange({ ...line, reason: target.value })}
        />
      </details>
    </li>
  );
}
