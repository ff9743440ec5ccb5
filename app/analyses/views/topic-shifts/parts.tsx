import type { ReactNode } from "react";
import type { Piece } from "@/lib/analyses/topic-shifts/exploring/passages";
import { Callout } from "@/lib/ui/callout";

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-2">
      <h4 className="font-serif text-lg font-semibold">{title}</h4>
      {children}
    </div>
  );
}

export function Waiting({ hasFailed }: { hasFailed?: boolean }): ReactNode {
  return hasFailed ? (
    <Callout tone="fault">This could not be loaded. Reload the page.</Callout>
  ) : (
    <p role="status">Loading…</p>
  );
}

export function Marked({ pieces }: { pieces: Piece[] }): ReactNode {
  return pieces.map(({ text, isMarked }, at) =>
    isMarked ? (
      <mark key={at} className="bg-caution-wash text-ink font-semibold">
        {text}
      </mark>
    ) : (
      text
    ),
  );
}
