"use client";

import type { ReactNode } from "react";
import type { Picture, ShownOpinion } from "@/lib/analyses/authorship/compute";
import { type Model, MODEL_FILE, QUESTIONED_FILE } from "@/lib/analyses/authorship/model";
import { Callout } from "@/lib/ui/callout";
import { Chart } from "@/lib/ui/chart";
import { Section } from "@/lib/ui/section";
import { confusionChart } from "./authorship/charts";
import { OpinionPicker } from "./authorship/opinion-picker";
import { useAttachments } from "../use-attachments";

interface ViewProps {
  picture: Picture;
  resultUrl: string;
}

export default function AuthorshipView({ picture, resultUrl }: ViewProps): ReactNode {
  const address = resultUrl.slice(0, resultUrl.lastIndexOf("/"));
  const { files, hasFailed } = useAttachments(address, [MODEL_FILE, QUESTIONED_FILE]);
  return (
    <>
      {hasFailed && <Callout tone="fault">The model could not be loaded. Reload the page.</Callout>}
      {files ? (
        <OpinionPicker model={files[0] as Model} given={files[1] as ShownOpinion[]} />
      ) : (
        !hasFailed && <p role="status">Loading the model…</p>
      )}
      <Section
        title="How far to trust it"
        lead="Each signed opinion was attributed by a model that had seen nothing of its case."
      >
        <Chart
          label="Signed opinions by true author and likeliest author. The table of judges below sums it up."
          options={(width) => confusionChart(picture, width)}
          downloadAs="confusion"
          caption="Each row is a true author, and each column the one named. The diagonal counts right answers."
        />
        <p>
          <a href={`${address}/${MODEL_FILE}`} download>
            Download the trained model
          </a>
          . Give it in place of the signed opinions to skip the training.
        </p>
      </Section>
    </>
  );
}
