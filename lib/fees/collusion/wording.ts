import { mean } from "@/lib/numerics/vectors";
import { listNames } from "../list-names";
import { formatDollars, formatPercent } from "../money";
import {
  concernsBallots,
  type Finding,
  type FindingKind,
  type FoundPattern,
  SIMULATED_MATTERS,
  type Weakness,
} from "./finding";

const MOST_NAMES = 12;

export const FINDING_TITLES: Record<FindingKind, string> = {
  pair: "Two firms rate each other unusually high",
  ring: "A group rates its own members unusually high",
  cycle: "High ratings pass around a circle of firms",
  "mark-down": "Several raters put one firm unusually low",
  "far-ballot": "One ballot is far from all the others",
  "near-copy": "Ballots are nearly copies of each other",
  "self-rating": "Self-ratings are unusually high",
};

export const LEAD_NOT_PROOF =
  "A finding is a lead, not proof. Firms that worked side by side may honestly think well of each other, and may know things that others do not.";

export const LATER_EXCLUSION_WARNING =
  "The firms have already seen a table of awards. By comparing it with the table after an exclusion, they can work out what the excluded ratings said.";

/** What was seen, in one sentence. */
export function describeFinding(finding: FoundPattern): string {
  const names = listNames(finding.firms, MOST_NAMES);
  const times = typicalRatio(finding, (logRatio) => logRatio);
  const multiple = `about ${formatTimes(times)} times`;
  switch (finding.kind) {
    case "pair":
    case "ring":
      return `${names} rated each other at ${multiple} what other raters gave them.`;
    case "cycle":
      return `${names} each rated the next around a circle at ${multiple} what other raters gave that firm.`;
    case "mark-down":
      return `${names} rated ${finding.ratings[0].rated} at about ${formatPercent(times, times < 0.01 ? 1 : 0)} of what its other raters gave it.`;
    case "far-ballot":
      return `The ratings by ${names} typically differ from other raters' view of the same firms by a factor of about ${formatTimes(typicalRatio(finding, Math.abs))}, up or down.`;
    case "near-copy":
      return `The ballots of ${names} are nearly the same, even where they differ from everyone else's.`;
    case "self-rating":
      return finding.firms.length === 1
        ? `${names} rated itself at ${multiple} what other raters gave it.`
        : `${names} rated themselves at ${multiple} what other raters gave them.`;
  }
}

export function describeChance({ pValue }: FoundPattern): string {
  const matches = Math.round(pValue * (SIMULATED_MATTERS + 1)) - 1;
  return `Of ${SIMULATED_MATTERS} simulated honest matters with the same raters, ${matches || "none"} showed a pattern of any kind this strong.`;
}

/** In dollars where the fund is known, and otherwise as a part of it. */
export function describeStake(
  { kind, stake, ratings, firms }: Finding,
  fundCents?: number,
): string {
  if (stake.atFaceValue === null) {
    return "These ratings can't be priced: without them some firm would have no link to the rest.";
  }
  const amount = formatStake(Math.abs(stake.atFaceValue), fundCents);
  const isGain = stake.atFaceValue >= 0 !== (kind === "mark-down");
  const party =
    kind === "mark-down" ? ratings[0].rated : firms.length === 1 ? firms[0] : "these firms";
  const movement = concernsBallots(kind)
    ? "among the firms"
    : `${isGain ? "to" : "away from"} ${party}`;
  const atFaceValue = `Taken at face value, these ratings would move about ${amount} ${movement}.`;
  if (stake.underMethod === null) return atFaceValue;
  const remaining = formatStake(Math.abs(stake.underMethod), fundCents);
  const direction = stake.underMethod * stake.atFaceValue < 0 ? " the other way" : "";
  return `${atFaceValue} Under the matter's method they move about ${remaining}${direction}.`;
}

/** Two digits, since the figure is an estimate. */
function formatStake(share: number, fundCents?: number): string {
  if (fundCents === undefined) return `${formatPercent(share)} of the fund`;
  const dollars = Math.round(Number(((share * fundCents) / 100).toPrecision(2)));
  return formatDollars(100 * dollars).slice(0, -3);
}

export function describeWeakness({ rater, firms }: Weakness): string {
  return firms.length === 1
    ? `The award of ${firms[0]} rests on the ballot of ${rater} alone.`
    : `How ${listNames(firms, MOST_NAMES)} stand against the other firms rests on the ballot of ${rater} alone.`;
}

/** Each rating in question over what outsiders gave the same firm, in the order of `ratings`. */
export function ratiosToOutsiders({ ratings, outsiders }: FoundPattern): number[] {
  const shareOf = new Map(outsiders.map(({ firm, share }) => [firm, share]));
  return ratings.map(({ rated, impliedShare }) => impliedShare / shareOf.get(rated)!);
}

export function formatTimes(ratio: number): string {
  return String(Number(ratio.toPrecision(2)));
}

function typicalRatio(finding: FoundPattern, measure: (logRatio: number) => number): number {
  return Math.exp(mean(ratiosToOutsiders(finding).map((ratio) => measure(Math.log(ratio)))));
}
