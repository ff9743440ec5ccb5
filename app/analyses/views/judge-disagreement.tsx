"use client";

import { type ReactNode, useState } from "react";
import type { DisagreementResult } from "@/lib/analyses/judge-disagreement/result";
import { Chart } from "@/lib/ui/chart";
import { SelectField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { decilesChart, estimatesChart, judgeChart, rocChart } from "./judge-disagreement/charts";

export default function JudgeDisagreementView(props: { picture: DisagreementResult }): ReactNode {
  const { picture } = props;
  const { assignment, judges } = picture;
  const [judge, setJudge] = useState(0);
  const byBins = picture.reassignedByBins.map((one) => ({ ...one, label: String(one.bins) }));
  const fifths = picture.quintiles.map((one, at) => ({ ...one, label: String(at + 2) }));
  const tails = picture.extremes.map((one) => ({
    ...one,
    label: `${Math.round(100 * one.tail)}%`,
  }));
  return (
    <>
      <Chart
        label="The share of cases that reassignment would change, by number of bins"
        options={() => estimatesChart(byBins, "Bins of panels")}
        downloadAs="reassigned"
        caption="The share that random reassignment would change, with 95% intervals. Every estimate is a floor."
      />
      <Section
        title="From the least inclined panels to the most"
        lead="Panels are ranked afresh for each case, by how likely they are to give it the outcome."
      >
        <Chart
          label="The effect of each fifth of the panels, against the lowest"
          options={() => estimatesChart(fifths, "Fifth of the panels, against the lowest")}
          downloadAs="fifths"
        />
        <Chart
          label="The effect of the top panels against the bottom ones"
          options={() => estimatesChart(tails, "Top against bottom")}
          downloadAs="extremes"
        />
        <Chart
          label="The rate of the outcome in each tenth of the panels"
          options={() => decilesChart(picture.decileRates)}
          downloadAs="tenths"
          caption="The solid line ranks panels case by case. The dashed line ranks them by their judges' overall rates."
        />
      </Section>
      <Section title="Where a judge's panels stand">
        <SelectField
          label="Judge"
          value={judge}
          onChange={(event) => setJudge(Number(event.target.value))}
        >
          {judges.map((one, at) => (
            <option key={one.judge} value={at}>
              {one.judge}
            </option>
          ))}
        </SelectField>
        <Chart
          label={`The quantiles of the panels on which ${judges[judge].judge} sat`}
          options={() => judgeChart(judges[judge].deciles)}
          downloadAs="judge"
        />
      </Section>
      {assignment && (
        <Section
          title="Was assignment random?"
          lead={`If so, a case's features are no help in predicting whether it went to ${assignment.target}.`}
        >
          <Chart
            label="ROC curves for predicting the judges, with and without case features"
            options={(width) => rocChart(assignment, width)}
            downloadAs="assignment"
            caption={`The dashed curve uses the strata alone (area ${assignment.strataAlone.area.toFixed(3)}). The solid one adds the features (${assignment.withFeatures.area.toFixed(3)}).`}
          />
        </Section>
      )}
    </>
  );
}
