"use client";

import { memo, type ReactNode } from "react";
import { ENOUGH_RATERS } from "@/lib/fees/coverage";
import type { CoverageSummary } from "@/lib/server/matters/matter-coverage";
import { Callout } from "@/lib/ui/callout";
import { Section } from "@/lib/ui/section";

const TONES = { blocking: "fault", caution: "caution", good: "note" } as const;
const MOST_MARKS = 12;

interface Group {
  /** How it hangs on the rest. Empty for the main group. */
  link: string;
  isLinked: boolean;
  firms: CoverageSummary["firms"];
}

function groupFirms({ firms, soleLinks, unlinkedGroups }: CoverageSummary): Group[] {
  const left = new Map(firms.map((firm) => [firm.name, firm]));
  function take(link: string, isLinked: boolean, names: string[]): Group {
    const taken = names.flatMap((name) => left.get(name) ?? []);
    for (const name of names) left.delete(name);
    return {
      link,
      isLinked,
      firms: taken.toSorted((first, second) => first.raters - second.raters),
    };
  }
  const unrated = firms.filter(({ raters }) => raters === 0).map(({ name }) => name);
  const apart = [
    take("Not rated yet", false, unrated),
    ...unlinkedGroups.map((names) => take("No ratio links these to the rest", false, names)),
    ...soleLinks.map(({ rater, cutOff }) =>
      take(`Linked only by the ballot of ${rater}`, true, cutOff),
    ),
  ];
  return [take("", true, [...left.keys()]), ...apart.toReversed()].filter(
    (group) => group.firms.length > 0,
  );
}

function FirmTile({ name, raters }: CoverageSummary["firms"][number]): ReactNode {
  const isThin = raters < ENOUGH_RATERS;
  const marks =
    "●".repeat(Math.min(raters, MOST_MARKS)) + "○".repeat(Math.max(0, ENOUGH_RATERS - raters));
  return (
    <li className={isThin ? "tile bg-caution-wash text-caution" : "tile text-accent"}>
      <span title={name}>{name}</span>
      <span aria-hidden>{marks}</span>
      <b>
        {raters}
        <span className="sr-only"> raters</span>
      </b>
    </li>
  );
}

export const CoveragePanel = memo(function CoveragePanel({
  coverage,
}: {
  coverage: CoverageSummary;
}): ReactNode {
  return (
    <Section
      title="Coverage"
      lead="Each dot is one rater. With fewer than four, one rating can set a firm’s award."
    >
      <div aria-live="polite" className="space-y-2">
        {coverage.sentences.map(({ severity, text }) => (
          <Callout key={text} tone={TONES[severity]} isQuiet>
            {text}
          </Callout>
        ))}
      </div>
      <div>
        {groupFirms(coverage).map(({ link, isLinked, firms }) => (
          <div key={firms[0].name}>
            {link && (
              <p
                className={`ml-8 border-l-2 py-3 pl-3 text-sm font-semibold ${isLinked ? "border-caution text-caution" : "text-muted border-transparent"}`}
              >
                {link}
              </p>
            )}
            <ul
              className={`border-edge grid grid-cols-[repeat(auto-fill,minmax(8.5rem,1fr))] gap-1.5 rounded border bg-white p-2 ${isLinked ? "" : "border-dashed"}`}
            >
              {firms.map((firm) => (
                <FirmTile key={firm.name} {...firm} />
              ))}
            </ul>
          </div>
        ))}
      </div>
    </Section>
  );
});
