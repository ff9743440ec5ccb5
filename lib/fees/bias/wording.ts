import type { Estimate } from "./estimate";
import type { GroupBias } from "./group-bias";
import { SIZE_RATIO, type SizeLean } from "./size-lean";

export function describeGroupBias({ groups, raters, factor, verdict }: GroupBias): string {
  const [first, second] = groups.map((group) => `“${group}”`);
  if (!factor) {
    return `The data are too thin to tell. Raters who rated firms of both groups: ${raters[0]} from ${first} and ${raters[1]} from ${second}.`;
  }
  const lead = {
    above: "Raters favour their own group.",
    below: "Raters favour the other group.",
    "no-sign": "There is no sign that the groups rate each other differently.",
    "too-thin": "The data are too thin to tell.",
  }[verdict];
  return `${lead} Raters from ${first} value its firms against those of ${second} at ${range(factor, 1)} what raters from ${second} do.`;
}

export function describeSizeLean({ neutral, firms, factor, verdict }: SizeLean): string {
  const yardstick = neutral === null ? "the lodestar" : `the ballot of ${neutral}`;
  if (!factor) {
    return `The data are too thin to tell. Among the ${firms} firms that both cover, the ratings and ${yardstick} can't be matched closely enough.`;
  }
  const lead = {
    above: "The ratings lean toward large firms.",
    below: "The ratings lean toward small firms.",
    "no-sign": "There is no sign of a lean toward large or small firms.",
    "too-thin": "The data are too thin to tell.",
  }[verdict];
  return `${lead} Where ${yardstick} puts one firm at ${SIZE_RATIO} times another, their peers put it at ${range(factor, SIZE_RATIO)} the other.`;
}

function range({ estimate, interval }: Estimate, scale: number): string {
  const [middle, low, high] = [estimate, ...interval].map((factor) => (scale * factor).toFixed(2));
  return `${middle} times (95% interval ${low} to ${high})`;
}
