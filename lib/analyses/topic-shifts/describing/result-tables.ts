import type { ResultColumn, ResultTable } from "../../findings";
import type { Picture } from "../page-data";
import type { Accuracy } from "../prediction/compare";
import type { Prediction } from "../prediction/place-opinions";
import { PREDICTOR_NAMES } from "../prediction/predictor-names";
import type { CategoryComparison } from "./categories";
import { meanShare, type Study } from "./study";

const text = (heading: string): ResultColumn => ({ heading });
const share = (heading: string): ResultColumn => ({ heading, format: "percent" });
const count = (heading: string): ResultColumn => ({ heading, format: "count" });

export function predictionsTable({ periods }: Picture, predictions: Prediction[]): ResultTable {
  return {
    name: "predictions",
    title: "Predicted region and period",
    columns: [
      text("Opinion"),
      text("Region"),
      share("Chance of the region"),
      text("Period"),
      share("Chance of the period"),
    ],
    rows: predictions.map(({ id, region, period, regionProbability, periodProbability }) => [
      id,
      region,
      regionProbability,
      periods[period],
      periodProbability,
    ]),
  };
}

export function accuracyTable(accuracies: Accuracy[]): ResultTable {
  const names = { ...PREDICTOR_NAMES, commonest: "Always the commonest" };
  return {
    name: "accuracy",
    title: "How often the words give away a held-out opinion",
    columns: [text("Predictor"), share("Region right"), share("Period right")],
    rows: accuracies.map(({ predictor, region, period }) => [names[predictor], region, period]),
  };
}

export function topicsTable({ topics }: Picture): ResultTable {
  return {
    name: "topics",
    title: "Topics",
    csvOnly: "on-page",
    columns: [text("Topic"), text("Name"), share("Share"), text("Words")],
    rows: topics.map(({ name, share: own, key }, topic) => [topic + 1, name, own, key]),
  };
}

export function labelWordsTable({
  regions,
  periods,
  regionWords,
  periodWords,
}: Picture): ResultTable {
  const lists = [...regionWords, ...periodWords];
  return {
    name: "words",
    title: "Words that set a region or period apart, without names and citations",
    csvOnly: "on-page",
    columns: [text("Region or period"), text("Words")],
    rows: [...regions, ...periods].map((label, at) => [
      label,
      lists[at]
        .filter(({ kind }) => kind === "plain")
        .slice(0, 10)
        .map((word) => word.text)
        .join(", "),
    ]),
  };
}

export function sharesTable(study: Study, { topics, regions, periods }: Picture): ResultTable {
  return {
    name: "shares",
    title: "Each topic's share by region and period",
    csvOnly: "everywhere",
    columns: [
      text("Topic"),
      text("Name"),
      text("Region"),
      text("Period"),
      count("Opinions"),
      share("Share"),
    ],
    rows: topics.flatMap(({ name }, topic) =>
      study.members.map((opinions, cell) => [
        topic + 1,
        name,
        regions[Math.floor(cell / periods.length)],
        periods[cell % periods.length],
        opinions.length,
        opinions.length > 0 ? meanShare(study, topic, opinions) : undefined,
      ]),
    ),
  };
}

export function opinionsTable({ corpus, shares }: Study, { topics }: Picture): ResultTable {
  return {
    name: "opinions",
    title: "Each opinion's topics",
    csvOnly: "everywhere",
    columns: [
      text("Opinion"),
      text("Region"),
      text("Year"),
      ...topics.map(({ name }, topic) => share(`Topic ${topic + 1}${name ? `: ${name}` : ""}`)),
    ],
    rows: corpus.opinions.map(({ id, region, year }, opinion) => [
      id,
      region,
      year,
      ...shares[opinion].map((own) => Math.round(1e4 * own) / 1e4),
    ]),
  };
}

export function categoriesTable({ shares, topics }: CategoryComparison): ResultTable {
  return {
    name: "categories",
    title: "Your categories, and the topics matched to them",
    columns: [text("Category"), share("Its opinions"), share("Its topics"), text("Topics")],
    rows: shares.map(({ category, own, byTopics }) => [
      category,
      own,
      byTopics,
      topics.flatMap((each, topic) => (each.category === category ? topic + 1 : [])).join(", "),
    ]),
  };
}
