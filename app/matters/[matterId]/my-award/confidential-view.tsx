import type { ReactNode } from "react";
import { BAND_LABELS, type Bands, type ConfidentialAccount } from "@/lib/fees/disclosure";
import { formatPercent } from "@/lib/fees/money";
import { Section } from "@/lib/ui/section";
import { Table } from "@/lib/ui/table";
import { formatScore } from "../account/amounts";

export function ConfidentialView({
  account: { given, received },
}: {
  account: ConfidentialAccount;
}): ReactNode {
  const awardedTogether = given.reduce((sum, { awardShare }) => sum + (awardShare ?? 0), 0);
  return (
    <>
      <Section
        title="Ratings that you received"
        lead={
          received
            ? "Ballots are confidential, so these are counts only. They date from the first proposal, and are not reissued after a revision."
            : "Ballots are confidential, and for your firm even counts could point to a rater."
        }
      >
        {received && (
          <div className="max-w-xl">
            <Table
              label="Ratings received, in bands"
              rows={Object.keys(BAND_LABELS) as (keyof Bands)[]}
              columns={[
                { heading: "Where the rater put your firm", cell: (band) => BAND_LABELS[band] },
                { heading: "Raters", figure: true, cell: (band) => received[band] },
              ]}
            />
          </div>
        )}
      </Section>
      <Section
        title="Ratings that you gave"
        lead={given.length === 0 && "Your firm gave no ratings."}
      >
        {given.length > 0 && (
          <Table
            label="Ratings given"
            rows={given.toSorted((first, second) => second.score - first.score)}
            columns={[
              { heading: "Firm", cell: ({ rated }) => rated },
              { heading: "Your score", figure: true, cell: ({ score }) => formatScore(score) },
              {
                heading: "Part of your ballot",
                figure: true,
                cell: ({ ballotShare }) => formatPercent(ballotShare, 1),
              },
              {
                heading: "Part of what these firms got",
                figure: true,
                cell: ({ awardShare }) =>
                  awardShare !== null && formatPercent(awardShare / awardedTogether, 1),
              },
              {
                heading: "Share of the fund",
                figure: true,
                cell: ({ awardShare }) =>
                  awardShare === null ? "Outside the formula" : formatPercent(awardShare),
              },
            ]}
          />
        )}
      </Section>
    </>
  );
}
