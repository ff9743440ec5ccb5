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
        label="The share of cases that reassignment would change, by number of groups"
        options={() => estimatesChart(byBins, "Groups into which the panels are sorted")}
        downloadAs="reassigned"
        caption="The share of cases that would come out differently before a panel drawn at random, with 95% intervals. The true share may be higher, since only differences between groups of panels are counted."
      />
      <Section
        title="From the least inclined panels to the most"
        lead="Panels are ranked afresh for each case, by how likely they are to give it the outcome."
      >
        <Chart
          label="The effect of each fifth of the panels, against the lowest"
          options={() => estimatesChart(fifths, "Fifth of the panels, against the lowest")}
          downloadAs="fifths"
          caption="How much more often each fifth of the panels gives the outcome than the least inclined fifth would, in the same cases."
        />
        <Chart
          label="The effect of the top panels against the bottom ones"
          options={() => estimatesChart(tails, "Top against bottom")}
          downloadAs="extremes"
          caption="The same, for the most inclined panels against the least. The fewer the panels, the wider the interval."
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
          caption="Tall bars at the right mean that this judge’s panels are among the most inclined to give the outcome."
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
            caption={`The solid curve predicts from the features too, and the dashed one without them. Random assignment keeps them together. Their areas are ${assignment.withFeatures.area.toFixed(3)} and ${assignment.strataAlone.area.toFixed(3)}, where 1 is perfect prediction.`}
          />
        </Section>
      )}
    </>
  );
}
