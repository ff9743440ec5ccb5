import type { ReactNode } from "react";
import type { BiasCheck } from "@/lib/fees/bias/check-bias";
import { MOST_GROUPS } from "@/lib/fees/bias/read-attributes";
import { describeGroupBias, describeSizeLean } from "@/lib/fees/bias/wording";
import { listNames } from "@/lib/fees/list-names";
import { plural } from "@/lib/plural";
import { Section } from "@/lib/ui/section";

export function BiasResults({
  check: { attributes, groups, sizes },
}: {
  check: BiasCheck;
}): ReactNode {
  return (
    <>
      {attributes.length > 0 && (
        <Section
          title="Between groups"
          lead="Only disagreement between groups can be seen: a bias that every rater shares looks like a true difference in the work. Of twenty comparisons, about one will show a bias by chance."
        >
          {attributes.map(({ name, groups: parts }, index) => (
            <div key={index} className="card max-w-3xl space-y-2 break-words">
              <h3>{name}</h3>
              <p className="text-muted">
                {parts.length > 0
                  ? listNames(
                      parts.map((part) => `“${part.name}” (${plural(part.firms.length, "firm")})`),
                    )
                  : `Not tested: this column does not sort the firms into 2 to ${MOST_GROUPS} groups.`}
              </p>
              {groups
                .filter(({ attribute }) => attribute === name)
                .map((bias, position) => (
                  <p key={position}>{describeGroupBias(bias)}</p>
                ))}
            </div>
          ))}
        </Section>
      )}
      <Section
        title="By size"
        lead="The firms’ ratings are set against a measure that does not come from them. Where the two differ, either may be the one that leans."
      >
        {sizes.length === 0 && (
          <p className="max-w-prose">
            There was nothing to set them against. Import hours on the Ledger page, or add a
            neutral’s ballot, and run the check again.
          </p>
        )}
        {sizes.map((lean, index) => (
          <p key={index} className="card max-w-3xl break-words">
            {describeSizeLean(lean)}
          </p>
        ))}
      </Section>
    </>
  );
}
