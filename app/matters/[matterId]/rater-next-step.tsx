import type { ReactNode } from "react";
import type { MatterGrant } from "@/lib/server/access/grant";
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

export function RaterNextStep({ grant: { matter, role } }: { grant: MatterGrant }): ReactNode {
  const isDone = role === "neutral" && matter.stage !== "draft" && matter.stage !== "rating";
  const [text, page, label] = isDone
    ? ["The rating has closed. Nothing more is asked of you."]
    : FIRM_STEPS[matter.stage];
  return (
    <>
      <p className="max-w-prose">{text}</p>
      {page && (
        <PageLink matterId={matter.id} page={page} className="button">
          {label}
        </PageLink>
      )}
    </>
  );
}
