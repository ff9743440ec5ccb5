import { type CoverageFacts, coverageFacts } from "./coverage/coverage-facts";
import { type CoverageSentence, describeCoverage } from "./coverage/describe-coverage";
import { gatherBallots, type RatingPattern } from "./coverage/gather-ballots";

export { ENOUGH_RATERS } from "./coverage/coverage-facts";

export interface Coverage extends CoverageFacts {
  /** True when the ratings are enough to divide the fund. */
  ready: boolean;
  /** The same findings in plain words. */
  sentences: CoverageSentence[];
}

/** Who has few raters, and where the web of ratios is broken or hangs on one ballot. */
export function assessCoverage(pattern: RatingPattern, selfRatings: boolean): Coverage {
  const facts = coverageFacts(gatherBallots(pattern, selfRatings));
  const sentences = describeCoverage(facts);
  const byName = new Map(facts.firms.map((firm) => [firm.name, firm]));
  return {
    ...facts,
    firms: pattern.firms.map((name) => byName.get(name)!),
    ready: sentences.every(({ severity }) => severity !== "blocking"),
    sentences,
  };
}
