import { type ReactNode, useEffect, useRef } from "react";
import type { Atlas } from "@/lib/analyses/doctrine-space/atlas";
import { caseTitle, type PlacedOpinion } from "@/lib/analyses/doctrine-space/result";
import { plural } from "@/lib/plural";
import { CaseList } from "./case-list";

interface Browsing {
  atlas: Atlas;
  onPick(index: number): void;
}

/** It takes the focus, since the button that led to it is often gone. */
function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current!.focus({ preventScroll: true }), []);
  return (
    <section className="card space-y-3 break-words">
      <h2 ref={heading} tabIndex={-1} className="font-serif text-lg outline-none">
        {title}
      </h2>
      {children}
    </section>
  );
}

export function CaseDetails({
  atlas,
  onPick,
  index,
  citedBy,
}: Browsing & { index: number; citedBy: number[] }): ReactNode {
  const { cases } = atlas;
  const { position, usCite, year, issue, suggestedIssue, uncertainty, cites } = cases[index];
  const surer = cases.filter((other) => other.uncertainty < uncertainty).length / cases.length;
  const list = { cases, onPick };
  return (
    <Card title={caseTitle(cases[index])}>
      <p>
        {[usCite, year, issue ? `Issue: ${issue}` : "No coded issue"].filter(Boolean).join(" · ")}
        {suggestedIssue && (
          <strong className="block">Its neighbours suggest the issue {suggestedIssue}.</strong>
        )}
      </p>
      <p className="text-muted text-sm">
        The dashed ring shows the typical error of its place, {uncertainty.toFixed(2)} units. Of all
        the cases, {Math.round(100 * surer)}% are placed more surely.
      </p>
      <div className="grid gap-4 sm:grid-cols-3">
        <CaseList title="Nearest cases" indices={atlas.neighbours(position, index)} {...list} />
        <CaseList
          title={`Cites ${plural(cites.length, "case")}`}
          indices={cites.toReversed()}
          {...list}
        />
        <CaseList
          title={`Cited by ${plural(citedBy.length, "case")}`}
          indices={citedBy}
          {...list}
        />
      </div>
    </Card>
  );
}

export function OpinionDetails({
  atlas,
  onPick,
  opinion,
}: Browsing & { opinion: PlacedOpinion }): ReactNode {
  const { cites, neighbours, suggestedIssue, unmatched } = opinion;
  const list = { cases: atlas.cases, onPick };
  return (
    <Card title="Your opinion">
      <p>
        The ring on the map marks its place.
        {suggestedIssue && ` Its neighbours suggest the issue ${suggestedIssue}.`}
        {unmatched.length > 0 &&
          ` ${plural(unmatched.length, "citation is", "citations are")} to cases that are not on the map.`}
      </p>
      <div className="grid gap-4 sm:grid-cols-2">
        <CaseList title="Nearest cases" indices={neighbours} {...list} />
        <CaseList title={`Cites ${plural(cites.length, "case")}`} indices={cites} {...list} />
      </div>
    </Card>
  );
}
