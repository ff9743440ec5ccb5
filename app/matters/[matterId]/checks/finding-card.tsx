import type { ReactNode } from "react";
import { describeFinding, describeStake, FINDING_TITLES } from "@/lib/fees/collusion/wording";
import type { MatterFinding } from "@/lib/server/findings/matter-findings";
import { PageLink } from "../page-link";

interface FindingCardProps {
  matterId: string;
  finding: MatterFinding;
  divisibleCents: number;
}

export function FindingCard({ matterId, finding, divisibleCents }: FindingCardProps): ReactNode {
  const { key, detail } = finding;
  return (
    <li className="card space-y-2 break-words">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1">
        <h3>
          <PageLink matterId={matterId} page={`checks/findings/${key}`}>
            {FINDING_TITLES[detail.kind]}
          </PageLink>
        </h3>
        <FindingStatus finding={finding} />
      </div>
      <p>{describeFinding(detail)}</p>
      <p className="text-muted">{describeStake(detail, divisibleCents)}</p>
    </li>
  );
}

export function FindingStatus({
  finding: { outcome, questions },
}: {
  finding: MatterFinding;
}): ReactNode {
  if (outcome)
    return <span className="badge">{outcome === "dismissed" ? "Dismissed" : "Excluded"}</span>;
  const answered = questions.filter(({ answeredAt }) => answeredAt).length;
  return (
    <span className="badge bg-caution-wash text-caution">
      {questions.length > 0 ? `${answered} of ${questions.length} answered` : "To settle"}
    </span>
  );
}
