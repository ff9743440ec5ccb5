import { type LabelWeights, shareOfZeros } from "@/lib/learning/topics/model";
import { indexOfLargest, mean } from "@/lib/numerics/vectors";
import { plural } from "@/lib/plural";
import { type Findings, formatCell, percent } from "../../findings";
import type { Picture } from "../page-data";
import type { Folds } from "../prediction/folds";
import type { CategoryComparison } from "./categories";
import { opinionsOfLabel, type Study } from "./study";

/** Below this many opinions a topic, a topic is often a single case. */
const OPINIONS_A_TOPIC = 5;
/** Enough that chance seldom gives one of many topics such a shift. */
const CLEAR_STANDARD_ERRORS = 3.3;

const count = (value: number): string => formatCell(value, { format: "count" });

/** The variance is that of the mean, and is NaN for a single value. */
function meanAndVariance(values: number[]): { mean: number; variance: number } {
  const average = mean(values);
  const squares = values.map((value) => (value - average) * (value - average));
  return { mean: average, variance: mean(squares) / (values.length - 1) };
}

function largestShift(study: Study, { topics, periods }: Picture): string {
  if (periods.length < 2) return "";
  const ends = [0, periods.length - 1].map((period) => opinionsOfLabel(study, "periods", period));
  const shifts = topics.map((_, topic) => {
    const [first, last] = ends.map((opinions) =>
      meanAndVariance(opinions.map((opinion) => study.shares[opinion][topic])),
    );
    const size = Math.abs(last.mean - first.mean);
    const isClear = size > CLEAR_STANDARD_ERRORS * Math.sqrt(first.variance + last.variance);
    return { shares: [first.mean, last.mean], size: isClear ? size : 0 };
  });
  const topic = indexOfLargest(shifts.map(({ size }) => size));
  if (shifts[topic].size === 0)
    return " No topic's share differs clearly between the first period and the last.";
  const { name, words } = topics[topic];
  const plain = words.filter(({ kind }) => kind === "plain").slice(0, 3);
  const label = name ?? (plain.map(({ text }) => text).join(", ") || `Topic ${topic + 1}`);
  const [first, last] = shifts[topic].shares.map(percent);
  return ` The largest shift is in “${label}”, from ${first} of the text in ${periods[0]} to ${last} in ${periods.at(-1)}.`;
}

interface Extras {
  keptApart: Folds["keptApart"];
  labelWeights?: LabelWeights;
  categories?: CategoryComparison;
}

export function summarizeStudy(
  study: Study,
  picture: Picture,
  { keptApart, labelWeights, categories }: Extras,
): Pick<Findings, "headline" | "warnings" | "diagnostics" | "assumptions"> {
  const { corpus, fit } = study;
  const { opinions, leftOut, words } = corpus;
  const topicCount = picture.topics.length;
  const filledCount = picture.topics.filter(({ words: own }) => own.length > 0).length;
  const warnings = [
    leftOut > 0 &&
      `${count(leftOut)} of ${count(leftOut + opinions.length)} rows were left out for want of words, a region or a year.`,
    opinions.length < OPINIONS_A_TOPIC * topicCount &&
      `${count(opinions.length)} opinions are few for ${topicCount} topics, so a topic may be a single case. Ask for fewer.`,
    !fit.isSettled &&
      "The topics were still moving when the fit ended. Try fewer topics, or another seed.",
  ];
  return {
    headline: `${count(opinions.length)} opinions fall into ${plural(filledCount, "topic")}.${largestShift(study, picture)}`,
    warnings: warnings.filter((warning) => warning !== false),
    diagnostics: [
      { label: "Words in the vocabulary", value: count(words.length) },
      { label: "Passes over the corpus", value: count(fit.passes) },
      { label: "Deviations at zero", value: percent(shareOfZeros(fit.model)) },
      { label: "Kept apart in testing", value: keptApart },
      ...(labelWeights
        ? [
            {
              label: "The paper's weights of region and period",
              value: labelWeights.map((weight) => weight.toFixed(2)).join(" and "),
            },
          ]
        : []),
      ...(categories
        ? [
            {
              label: "Opinions whose topics point to their category",
              value: percent(categories.agreement),
            },
            {
              label: "Normalised mutual information with the categories",
              value: categories.normalizedMutualInformation.toFixed(2),
            },
            {
              label: "Chi-square of the categories' shares",
              value: `${categories.chiSquare.toFixed(1)} on ${categories.shares.length - 1} degrees of freedom`,
            },
          ]
        : []),
    ],
    assumptions: [
      "A topic is a set of words that occur together. Word order plays no part, and another seed gives somewhat different topics.",
      "Differences describe these opinions. If the cases were chosen differently in each region or period, the choice shows up as a difference.",
      "Places, names and citations are told from the words around them, so a few slip through.",
    ],
  };
}
