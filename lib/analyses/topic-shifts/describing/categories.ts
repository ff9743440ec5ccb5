import { addTo, indexOfLargest, mean, sum } from "@/lib/numerics/vectors";
import { labelKey } from "@/lib/tables/labels";
import type { CategoryShare } from "../page-data";
import type { Study } from "./study";

export interface CategoryComparison {
  shares: CategoryShare[];
  /** For each topic: its category, and how much of the topic lies in that category's opinions. */
  topics: { category: string; purity: number }[];
  /** The share of opinions whose topics point to their own category. */
  agreement: number;
  /** Of each opinion's main topic and its category: 0 if unrelated, 1 if the same. */
  normalizedMutualInformation: number;
  /** Goodness of fit of the two sets of shares, as in the paper's Figure 6. */
  chiSquare: number;
}

function entropy(values: (string | number)[]): number {
  const counts = new Map<string | number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return -sum(
    [...counts.values()].map((count) => (count / values.length) * Math.log(count / values.length)),
  );
}

/** A topic goes to the category that it is named after, or else to the one that holds most of it. */
export function compareWithCategories(
  { corpus, shares }: Pick<Study, "corpus" | "shares">,
  names: (string | undefined)[],
): CategoryComparison | undefined {
  const labelled = corpus.opinions.flatMap(({ category }, opinion) =>
    category ? { category, shares: shares[opinion] } : [],
  );
  if (labelled.length === 0) return undefined;
  const categories = [...new Set(labelled.map(({ category }) => category))];
  const own = labelled.map(({ category }) => categories.indexOf(category));
  const masses = categories.map(() => new Float64Array(names.length));
  labelled.forEach((opinion, at) => addTo(masses[own[at]], opinion.shares));

  const matches = names.map((name, topic) => {
    const held = masses.map((mass) => mass[topic]);
    const named = categories.findIndex((category) => labelKey(category) === labelKey(name ?? ""));
    const category = named >= 0 ? named : indexOfLargest(held);
    return { category, mass: sum(held), purity: held[category] / (sum(held) || 1) };
  });
  const byCategory = (ofTopics: number[]): number[] => {
    const totals = categories.map(() => 0);
    matches.forEach(({ category }, topic) => (totals[category] += ofTopics[topic]));
    return totals;
  };
  const compared = byCategory(matches.map(({ mass }) => mass / labelled.length)).map(
    (byTopics, at) => ({
      category: categories[at],
      own: sum(masses[at]) / labelled.length,
      byTopics,
    }),
  );

  const mainTopics = labelled.map((opinion) => indexOfLargest(opinion.shares));
  const apart = entropy(mainTopics) + entropy(own);
  const together = entropy(own.map((category, at) => `${category} ${mainTopics[at]}`));
  return {
    shares: compared.sort((a, b) => b.own - a.own),
    topics: matches.map(({ category, purity }) => ({ category: categories[category], purity })),
    agreement: mean(
      labelled.map((opinion, at) => Number(indexOfLargest(byCategory(opinion.shares)) === own[at])),
    ),
    normalizedMutualInformation: apart > 0 ? (2 * (apart - together)) / apart : 0,
    chiSquare:
      labelled.length *
      sum(
        compared.map(
          ({ own: given, byTopics }) => ((byTopics - given) * (byTopics - given)) / given,
        ),
      ),
  };
}
