import { formatTime } from "@/lib/time";
import { listNames } from "./list-names";
import { METHOD_DESCRIPTIONS } from "./method-descriptions";
import type { Disclosure, Protocol } from "./protocol";

export const DISCLOSURE_DESCRIPTIONS: Record<Disclosure, { title: string; promise: string }> = {
  open: {
    title: "Open",
    promise:
      "Once the awards are proposed, every firm sees every rating, with who gave it, any reason " +
      "given, its weight and its effect in dollars.",
  },
  confidential: {
    title: "Confidential",
    promise:
      "Every firm sees every award, but not who gave which rating. It sees the ratings that it " +
      "received only as counts in three bands. The court sees all ballots after the close, and " +
      "may show a firm its raters' scores under a protective order. Awards that would give " +
      "ratings away, as a revision can, need the court's order or the raters' consent.",
  },
};

type Rules = Omit<Protocol, "disclosure"> & { disclosure: Disclosure | null };

/** Each rule but the list of firms, in words. */
export function describeRules(rules: Rules): [name: string, value: string][] {
  const { leastRatings, mostRatings, deadline, disclosure } = rules;
  const neutrals = rules.neutrals.map(({ name, weight }) => `${name} (weight ${weight})`);
  return [
    ["Method", METHOD_DESCRIPTIONS[rules.method].title],
    ["Disclosure", disclosure ? DISCLOSURE_DESCRIPTIONS[disclosure].title : "Not chosen"],
    ["Deadline", deadline ? formatTime(deadline, rules.timeZone) : "None"],
    [
      "Firms on a ballot",
      mostRatings ? `${leastRatings} to ${mostRatings}` : `${leastRatings} or more`,
    ],
    ["Self-ratings", rules.selfRatings ? "Counted" : "Not counted"],
    ["Neutral raters", neutrals.join("; ") || "None"],
  ];
}

/** One sentence for each thing that differs. */
export function describeRuleChanges(before: Rules, after: Rules): string[] {
  const earlier = new Map(describeRules(before));
  const earlierName = new Map(before.firms.map(({ id, name }) => [id, name]));
  const laterIds = new Set(after.firms.map(({ id }) => id));
  const added = after.firms.filter(({ id }) => !earlierName.has(id)).map(({ name }) => name);
  const struck = before.firms.filter(({ id }) => !laterIds.has(id)).map(({ name }) => name);
  return [
    ...describeRules(after)
      .filter(([name, value]) => earlier.get(name) !== value)
      .map(([name, value]) => `${name}: ${value} (was: ${earlier.get(name)}).`),
    ...after.firms
      .filter(({ id, name }) => (earlierName.get(id) ?? name) !== name)
      .map(({ id, name }) => `Renamed ${earlierName.get(id)} to ${name}.`),
    ...(added.length > 0 ? [`Added ${listNames(added)}.`] : []),
    ...(struck.length > 0 ? [`Struck ${listNames(struck)}.`] : []),
  ];
}
