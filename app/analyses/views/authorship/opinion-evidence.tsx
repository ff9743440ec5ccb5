import { type ReactNode, useMemo, useState } from "react";
import type { Attributor } from "@/lib/analyses/authorship/attributor";
import type { ShownOpinion } from "@/lib/analyses/authorship/compute";
import { formatProbability } from "@/lib/analyses/authorship/describe-result";
import { attributePassages, tellingPhrases } from "@/lib/analyses/authorship/evidence";
import { Callout } from "@/lib/ui/callout";
import { Chart } from "@/lib/ui/chart";
import { SelectField } from "@/lib/ui/fields";
import { Section } from "@/lib/ui/section";
import { candidatesChart, passagesChart } from "./charts";
import { MarkedText } from "./marked-text";

interface EvidenceProps {
  attributor: Attributor;
  opinion: ShownOpinion;
}

export function OpinionEvidence({ attributor, opinion }: EvidenceProps): ReactNode {
  const { text, setting } = opinion;
  const { candidates, cautions, passages } = useMemo(
    () => ({
      ...attributor.attribute(text, setting),
      passages: attributePassages(attributor, text, setting),
    }),
    [attributor, text, setting],
  );
  const [author, setAuthor] = useState(candidates[0].author);
  const rivals = candidates.map((each) => each.author).filter((name) => name !== author);
  const phrases = tellingPhrases(attributor, text, author, rivals);
  const chances = candidates.map((each) => `${each.author} ${formatProbability(each.probability)}`);

  return (
    <>
      {cautions.length > 0 && <Callout tone="caution">{cautions.join(" ")}</Callout>}
      <Chart
        label={`Candidates: ${chances.join(", ")}`}
        options={(width) => candidatesChart(candidates, width)}
        downloadAs="candidates"
        caption="The chance that each wrote it, if one of them did."
      />
      {passages.length > 1 && (
        <Section
          title="Passage by passage"
          lead="A long run by one judge suggests a joint opinion's division of work. A single passage proves little."
        >
          <Chart
            label={`Likeliest authors, in order: ${passages.map((each) => each.author).join(", ")}`}
            options={(width) => passagesChart(passages, width)}
            downloadAs="passages"
            caption="Each block is a passage, in the row of its likeliest author. Darker is likelier."
          />
        </Section>
      )}
      <Section
        title="The phrases that point to each"
        lead="These weigh most, strongest first. The answer also rests on thousands of lighter ones."
      >
        <SelectField
          label="Candidate"
          value={author}
          onChange={({ target }) => setAuthor(target.value)}
        >
          {candidates.map((each) => (
            <option key={each.author}>{each.author}</option>
          ))}
        </SelectField>
        <ul aria-label={`Phrases that point to ${author}`} className="flex flex-wrap gap-2">
          {phrases.map((phrase, index) => (
            <li key={index} className="bg-caution-wash px-2 py-0.5">
              {phrase.text} <span className="text-muted">×{phrase.spans.length}</span>
            </li>
          ))}
        </ul>
        <MarkedText text={text} spans={phrases.flatMap(({ spans }) => spans)} />
      </Section>
    </>
  );
}
