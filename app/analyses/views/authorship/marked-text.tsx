import type { ReactNode } from "react";
import type { Span } from "@/lib/analyses/authorship/evidence";

export function MarkedText({ text, spans }: { text: string; spans: Span[] }): ReactNode {
  const pieces: ReactNode[] = [];
  let shown = 0;
  for (const [start, end] of spans.toSorted(([a], [b]) => a - b)) {
    if (end <= shown) continue;
    const from = Math.max(start, shown);
    pieces.push(
      text.slice(shown, from),
      <mark key={from} className="bg-caution/25 text-ink">
        {text.slice(from, end)}
      </mark>,
    );
    shown = end;
  }
  return (
    <div
      role="region"
      aria-label="The opinion, with those phrases marked"
      tabIndex={0}
      className="border-rule max-h-96 max-w-3xl overflow-y-auto border bg-white p-4 font-serif break-words whitespace-pre-line"
    >
      {pieces}
      {text.slice(shown)}
    </div>
  );
}
