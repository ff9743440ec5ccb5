"use client";

import type { ReactNode } from "react";
import type { Picture } from "@/lib/analyses/vote-forecast/compute";
import { plural } from "@/lib/plural";
import { Chart } from "@/lib/ui/chart";
import { Section } from "@/lib/ui/section";
import { calibrationChart } from "./vote-forecast/calibration-chart";
import { votesChart } from "./vote-forecast/votes-chart";

export default function VoteForecastView({ picture }: { picture: Picture }): ReactNode {
  const { cases, caseCount, calibration } = picture;
  const part =
    caseCount > cases.length
      ? ` These are the first ${cases.length} of ${plural(caseCount, "case")}.`
      : "";
  return (
    <>
      <Chart
        label="Each justice's chance of voting for the petitioner in each case. The table below has the same figures."
        options={(width) => votesChart(picture, width)}
        downloadAs="forecasts"
        caption={`The chance, in percent, of a vote for the petitioner. Blue leans to the petitioner, and amber to the respondent.${part}`}
      />
      {calibration && (
        <Section
          title="Can the chances be trusted?"
          lead="Tried on past terms, votes forecast at 70% should have gone to the petitioner 70% of the time."
        >
          <Chart
            label="Forecast chances against how often the vote went to the petitioner. The calibration table has the same figures."
            options={(width) => calibrationChart(calibration, width)}
            downloadAs="calibration"
            caption="Dots on the line are right. A larger dot has more votes."
          />
        </Section>
      )}
    </>
  );
}
