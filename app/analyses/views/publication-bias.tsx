"use client";

import type { ReactNode } from "react";
import type { Picture } from "@/lib/analyses/publication-bias/compute";
import { Chart } from "@/lib/ui/chart";
import { Section } from "@/lib/ui/section";
import { casesChart } from "./publication-bias/cases-chart";
import { overlapsChart } from "./publication-bias/overlaps-chart";
import { ratesChart } from "./publication-bias/rates-chart";

export default function PublicationBiasView({ picture }: { picture: Picture }): ReactNode {
  const { unseenCases, seenCases } = picture;
  return (
    <>
      <Chart
        label="The rate among the cases found, beside the corrected rate and its 95% interval"
        options={(width) => ratesChart(picture, width)}
        downloadAs="rates"
        caption={
          picture.correctedRate && "There is a 95% chance that the true rate lies on the line."
        }
      />
      {unseenCases && (
        <Section title="What the lists missed">
          <Chart
            label="Cases found and estimated unseen cases, with and without the outcome"
            options={() => casesChart(seenCases, unseenCases)}
            downloadAs="unseen-cases"
            caption="Dark bars are cases found. Light bars are the estimate of those that no list has."
          />
        </Section>
      )}
      <Section
        title="Where the cases were found"
        lead="The more the lists overlap, the fewer cases they are likely to have missed."
      >
        <Chart
          label="UpSet plot of the lists' overlaps. The table of overlaps below has the same figures."
          options={(width) => overlapsChart(picture, width)}
          downloadAs="overlaps"
          caption="Each bar counts the cases that are on just the lists dotted beneath it. Its dark part has the outcome."
        />
      </Section>
    </>
  );
}
