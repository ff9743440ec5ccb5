import type { ReactNode } from "react";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { formatDollars } from "@/lib/fees/money";
import type { RecordedDistribution } from "@/lib/fees/record/record";
import { distributionTable } from "@/lib/reports/tables/money-tables";
import { can, type MatterGrant } from "@/lib/server/access/grant";
import { formatTime } from "@/lib/time";
import { ActionForm } from "@/lib/ui/action-form";
import { InputField, TextAreaField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { ReportTable } from "../ledger/report-table";
import { distributeAction } from "./actions";

interface DistributionsProps {
  grant: MatterGrant;
  reserveCents: number;
  distributions: RecordedDistribution[];
}

export function Distributions({
  grant,
  reserveCents,
  distributions,
}: DistributionsProps): ReactNode {
  const { id: matterId, timeZone } = grant.matter;
  const left = reserveCents - sumOf(distributions, ({ cents }) => cents);
  return (
    <Section
      title="Distributions from the reserve"
      lead={`${formatDollars(left)} of the reserve is left. Each distribution is divided in proportion to the final awards.`}
    >
      {distributions.map((distribution) => (
        <details key={distribution.number}>
          <summary>
            Distribution {distribution.number}: {formatDollars(distribution.cents)}, on{" "}
            {formatTime(distribution.at, timeZone)}
          </summary>
          <p className="max-w-prose break-words whitespace-pre-line">{distribution.reason}</p>
          <ReportTable
            label={`Distribution ${distribution.number}`}
            table={distributionTable(distribution)}
          />
        </details>
      ))}
      {left > 0 && can(grant, "distribution.make") && (
        <details>
          <summary>Make a distribution</summary>
          <ActionForm
            action={distributeAction}
            values={{ matterId, number: distributions.length + 1 }}
            submit="Distribute"
            confirm="Make this distribution? It can’t be undone."
            done="Distributed."
            reset
          >
            <InputField label="Amount" name="cents" inputMode="decimal" required />
            <TextAreaField
              label="The order or reason for it"
              name="reason"
              hint="Every firm will see it."
              required
            />
          </ActionForm>
        </details>
      )}
    </Section>
  );
}
