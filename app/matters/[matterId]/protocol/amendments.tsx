import type { ReactNode } from "react";
import { describeRuleChanges } from "@/lib/fees/describe-protocol";
import type { ProtocolVersion } from "@/lib/server/matters/protocol";
import { formatTime } from "@/lib/time";
import { Section } from "@/lib/ui/section";

export function Amendments({ versions }: { versions: ProtocolVersion[] }): ReactNode {
  if (versions.length < 2) return null;
  return (
    <Section title="Changes since the rules were frozen">
      <ol className="max-w-prose space-y-4">
        {versions.slice(1).map(({ number, change, reason, createdAt, protocol }, earlier) => (
          <li key={number} className="border-rule border-l-2 pl-4">
            <p className="font-semibold">
              {change === "reopened" ? "Reopened" : "Amended"} on{" "}
              {formatTime(createdAt, protocol.timeZone)}
            </p>
            <p>{describeRuleChanges(versions[earlier].protocol, protocol).join(" ")}</p>
            <p className="text-muted break-words whitespace-pre-line">Reason: {reason}</p>
          </li>
        ))}
      </ol>
    </Section>
  );
}
