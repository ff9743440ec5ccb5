import type { ReactNode } from "react";
import type { FullAccount } from "@/lib/server/awards/read-own-award";
import { Facts } from "@/lib/ui/facts";
import { SelectField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { FirmAccount } from "../account/firm-account";
import { ratingColumns } from "../account/rating-columns";
import { NameOptions } from "../name-options";

export function FullView({
  account,
  fundCents,
}: {
  account: FullAccount;
  fundCents: number;
}): ReactNode {
  const { firm, firms, received, given, ratersReasons } = account;
  return (
    <>
      {firms.length > 0 && (
        <form className="mt-10 flex flex-wrap items-end gap-3 print:hidden">
          <SelectField label="Show the ratings of another firm" name="firm" required>
            <NameOptions entries={firms} />
          </SelectField>
          <button className="button-quiet">Show</button>
        </form>
      )}
      {firm && (
        <Section title={`Ratings of ${firm.name}`}>
          <FirmAccount firm={firm} ratings={received} fundCents={fundCents} />
        </Section>
      )}
      {ratersReasons.length > 0 && (
        <Section title="Reasons that the raters gave">
          <Facts facts={ratersReasons.map(({ rater, reason }) => [rater, reason])} />
        </Section>
      )}
      {given.length > 0 && (
        <Section
          title={`Ratings by ${given[0].rater}`}
          lead="Each effect here is on the firm that was rated."
        >
          <Table
            label="Ratings given"
            rows={given.toSorted((first, second) => second.score - first.score)}
            columns={[{ heading: "Firm", cell: ({ rated }) => rated }, ...ratingColumns(fundCents)]}
          />
        </Section>
      )}
    </>
  );
}
