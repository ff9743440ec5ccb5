import type { Lodestar } from "../lodestar/cross-check";
import { prepareRatings, type RatingsToPrepare } from "../prepare-ratings";
import { estimateGroupBiases, type GroupBias } from "./group-bias";
import type { Attribute } from "./read-attributes";
import { estimateSizeLeans, type SizeLean, type Yardstick } from "./size-lean";

export interface BiasInput {
  ratings: RatingsToPrepare;
  attributes: Attribute[];
  lodestar: Lodestar[];
  /** The raters whose ballots may serve as a yardstick. A firm with a fixed award is not one. */
  neutrals: string[];
}

export interface BiasCheck {
  attributes: Attribute[];
  groups: GroupBias[];
  sizes: SizeLean[];
}

/** Cheng's section 2.6.2: do ratings depend on the rater's group, or lean with a firm's size? */
export function checkBias({ ratings, attributes, lodestar, neutrals }: BiasInput): BiasCheck {
  const { prepared } = prepareRatings(ratings);
  const yardsticks: Yardstick[] = prepared.ballots
    .filter(({ rater }) => neutrals.includes(rater))
    .map(({ rater, rated, scores, wasZero }) => ({
      neutral: rater,
      sizes: new Map(
        rated.map((firm, position) => [
          prepared.firms[firm],
          wasZero[position] ? 0 : scores[position],
        ]),
      ),
    }));
  if (lodestar.length > 0) {
    yardsticks.unshift({
      neutral: null,
      sizes: new Map(lodestar.map(({ name, lodestarCents }) => [name, lodestarCents])),
    });
  }
  return {
    attributes,
    groups: attributes.flatMap((attribute) => estimateGroupBiases(prepared, attribute)),
    sizes: estimateSizeLeans(prepared, yardsticks),
  };
}
