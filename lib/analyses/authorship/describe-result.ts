import { type Findings, percent, type ResultTable } from "../findings";
import type { Attribution } from "./attributor";
import type { Model } from "./model";
import type { PaperResult } from "./paper/paper-method";

export interface Answer extends Attribution {
  id: string;
  kind?: string;
  /** Those named in its byline or its row, of which the model sees nothing. */
  signedBy: string[];
  term?: number;
}

const MOST_WARNINGS = 10;
const FEW_OPINIONS = 10;

const ASSUMPTIONS = [
  "The writer is one of the candidates. The probabilities are shared among them alone.",
  "A judge's style includes the work of clerks, and the edits of colleagues.",
  "The opinion resembles the signed ones. The measured accuracy may not hold for a joint opinion, or for a dissent when only majority opinions were given.",
  "A judge sat from the first to the last term of the signed opinions, and perhaps one term more on either side, or several if the signed opinions are few.",
];

/** The calibration rests on too few opinions to vouch for the extremes. */
export function formatProbability(probability: number): string {
  if (probability > 0.99) return "over 99%";
  return probability < 0.01 ? "under 1%" : `${Math.round(100 * probability)}%`;
}

function tablesOf(model: Model, answers: Answer[], paper?: PaperResult): ResultTable[] {
  const { confusion } = model.validation;
  return [
    {
      name: "attributions",
      title: "Likeliest authors",
      columns: [
        { heading: "Opinion" },
        { heading: "Signed by" },
        { heading: "Words", format: "count" },
        { heading: "Likeliest" },
        { heading: "Probability", format: "percent" },
        { heading: "Next" },
        { heading: "Its probability", format: "percent" },
        ...(paper ? [{ heading: "By the paper's method" }] : []),
        { heading: "Caution" },
      ],
      rows: answers.map(({ id, signedBy, words, candidates: [first, next], cautions }, index) => [
        id,
        signedBy.join(", "),
        words,
        first.author,
        first.probability,
        next?.author ?? "",
        next?.probability ?? "",
        ...(paper ? [paper.authors[index]] : []),
        cautions.join(" "),
      ]),
    },
    {
      name: "judges",
      title: "Accuracy for each judge",
      columns: [
        { heading: "Judge" },
        { heading: "Terms" },
        { heading: "Signed opinions", format: "count" },
        { heading: "Recognised when held out", format: "percent" },
        { heading: "Most often mistaken for" },
      ],
      rows: model.judges.map(({ name, tenure, opinionCount }, judge) => {
        const mistakes = confusion[judge].with(judge, 0);
        const most = Math.max(...mistakes);
        const rival = most > 0 ? model.judges[mistakes.indexOf(most)].name : "";
        const share = confusion[judge][judge] / opinionCount;
        return [name, tenure?.join("–") ?? "", opinionCount, share, rival];
      }),
    },
  ];
}

function warningsOf({ judges }: Model, answers: Answer[]): string[] {
  const cautions = answers.flatMap(({ id, cautions: own }) => own.map((each) => `${id}: ${each}`));
  const warnings = cautions.slice(0, MOST_WARNINGS);
  if (cautions.length > MOST_WARNINGS) warnings.push("The table has more such cautions.");
  const named = new Set(
    answers.flatMap(({ candidates }) => candidates.map(({ author }) => author)),
  );
  const thin = judges.filter(
    ({ name, opinionCount }) => opinionCount < FEW_OPINIONS && named.has(name),
  );
  if (thin.length > 0) {
    const names = thin.map(({ name }) => name).join(", ");
    warnings.push(`With under ${FEW_OPINIONS} signed opinions, these are easily missed: ${names}.`);
  }
  return warnings;
}

export function describeResult(
  model: Model,
  answers: Answer[],
  leftOut: number,
  paper?: PaperResult,
): Omit<Findings, "picture" | "result"> {
  const { validation } = model;
  const [{ author, probability }] = answers[0].candidates;
  const chance = formatProbability(probability);
  const answer =
    answers.length === 1
      ? `The likeliest author is ${author}, with a probability of ${chance}.`
      : `${answers.length} opinions are attributed.`;
  const shares: [string, number | undefined][] = [
    ["Held-out accuracy", validation.accuracy],
    ["Mean confidence", validation.meanConfidence],
    ["Held-out accuracy without the bench", validation.accuracyWithoutBench],
    ["Mean confidence without the bench", validation.meanConfidenceWithoutBench],
    ["The paper's method, on a held-out quarter", paper?.accuracy],
    ["The paper's method without the bench", paper?.accuracyWithoutBench],
  ];
  return {
    headline: `${answer} On signed opinions that it had not seen, the model was right ${percent(validation.accuracy)} of the time.`,
    warnings: warningsOf(model, answers),
    tables: tablesOf(model, answers, paper),
    diagnostics: [
      ...shares.flatMap(([label, share]) =>
        share === undefined ? [] : { label, value: percent(share) },
      ),
      { label: "Left out as unsigned, joint, repeated or a judge's only one", value: `${leftOut}` },
    ],
    assumptions: ASSUMPTIONS,
  };
}
