import type { ReactNode } from "react";
import type { OwnQuestion } from "@/lib/server/findings/own-questions";
import { formatTime } from "@/lib/time";

interface ExchangeProps {
  question: Pick<OwnQuestion, "text" | "askedAt" | "answer" | "answeredAt" | "answerRecorded">;
  timeZone: string;
}

export function Asked({ question, timeZone }: ExchangeProps): ReactNode {
  return (
    <Passage heading={`Asked on ${formatTime(question.askedAt, timeZone)}`} text={question.text} />
  );
}

export function Answer({
  question: { answer, answeredAt, answerRecorded },
  timeZone,
}: ExchangeProps): ReactNode {
  if (!answer || !answeredAt) return <p className="text-muted">No answer has been given.</p>;
  const how = answerRecorded ? "Answer recorded by the special master" : "Answered";
  return <Passage heading={`${how} on ${formatTime(answeredAt, timeZone)}`} text={answer} />;
}

function Passage({ heading, text }: { heading: string; text: string }): ReactNode {
  return (
    <div>
      <p className="text-muted text-sm">{heading}</p>
      <p className="max-w-prose break-words whitespace-pre-line">{text}</p>
    </div>
  );
}
