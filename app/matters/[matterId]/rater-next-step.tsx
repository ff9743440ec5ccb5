import type { ReactNode } from "react";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import { hasPassed } from "@/lib/server/ballots/deadline";
import { type RaterTasks, readRaterTasks } from "@/lib/server/ballots/read-rater-tasks";
import { formatTime } from "@/lib/time";
import { PageLink } from "./page-link";

type Step = [text: string, page?: string, label?: string];

const FIRM_STEPS: Record<MatterGrant["matter"]["stage"], Step> = {
  draft: ["The rating has not opened. You will get a message when it does."],
  rating: [
    "The rating is open. Rate the firms whose work you know.",
    "ballot",
    "Go to your ballot",
  ],
  closed: [
    "The rating has closed. You will get a message when the special master proposes the awards.",
  ],
  proposed: [
    "The special master has proposed the awards. You can see how yours came about, and object.",
    "my-award",
    "See your award",
  ],
  final: ["The awards are final.", "my-award", "See your award"],
};

function stepFor(grant: MatterGrant, tasks: RaterTasks): Step {
  const { stage, timeZone } = grant.matter;
  if (tasks.unansweredQuestions > 0 && can(grant, "questions.answer")) {
    return [
      "The special master has a question about your ballot.",
      "questions",
      "Read the question",
    ];
  }
  if (stage === "rating" && tasks.hasSubmitted) {
    return [
      "Your ballot is in. Nothing more is needed before the rating closes.",
      "ballot",
      "See your ballot",
    ];
  }
  if (stage === "rating" && tasks.deadline && hasPassed(tasks.deadline)) {
    return [
      `Your deadline passed on ${formatTime(tasks.deadline, timeZone)}. The special master can extend it.`,
    ];
  }
  const isDone = grant.role === "neutral" && stage !== "draft" && stage !== "rating";
  return isDone ? ["The rating has closed. Nothing more is asked of you."] : FIRM_STEPS[stage];
}

export async function RaterNextStep({
  grant,
}: {
  grant: MatterGrant<"matter.enter">;
}): Promise<ReactNode> {
  const [text, page, label] = stepFor(grant, await readRaterTasks(grant));
  return (
    <>
      <p className="max-w-prose">{text}</p>
      {page && (
        <PageLink matterId={grant.matter.id} page={page} className="button">
          {label}
        </PageLink>
      )}
    </>
  );
}
