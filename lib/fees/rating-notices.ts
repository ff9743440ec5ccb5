import { carriesRatio, type GatheredBallot } from "./coverage/gather-ballots";
import { listNames } from "./list-names";
import type { Notice } from "./ratings";

const MOST_NAMES = 12;

interface NoticeRule {
  code: string;
  applies(ballot: GatheredBallot): boolean;
  message(raters: string): string;
}

const RULES: NoticeRule[] = [
  {
    code: "self-ratings-left-out",
    applies: (ballot) => ballot.droppedSelfRating,
    message: (raters) => `Self-ratings are not counted, so those of ${raters} were left out.`,
  },
  {
    code: "zeros",
    applies: (ballot) => carriesRatio(ballot) && ballot.scores.includes(0),
    message: (raters) =>
      `${raters} gave a score of zero. A zero means "contributed next to nothing", and counts as ` +
      "the lesser of half that ballot's smallest positive score and 0.1% of its total.",
  },
  {
    code: "one-firm-ballots",
    applies: (ballot) => ballot.rated.length === 1,
    message: (raters) =>
      `${raters} rated only one firm. Such a ballot carries no ratio, so it has no effect.`,
  },
  {
    code: "all-zero-ballots",
    applies: (ballot) => ballot.rated.length > 1 && !carriesRatio(ballot),
    message: (raters) =>
      `${raters} gave only zeros. Such a ballot carries no ratio, so it has no effect.`,
  },
  {
    code: "no-ballot",
    applies: (ballot) => ballot.raterFirm >= 0 && ballot.rated.length === 0,
    message: (raters) =>
      `${raters} rated no other firm. A firm is rated and paid whether or not it hands in a ` +
      "ballot, and nothing is filled in for it.",
  },
];

/** Says what was done with the ballots that could not be taken just as they stand. */
export function ratingNotices(ballots: GatheredBallot[]): Notice[] {
  return RULES.flatMap(({ code, applies, message }) => {
    const raters = ballots.filter(applies).map(({ rater }) => rater);
    return raters.length > 0 ? [{ code, message: message(listNames(raters, MOST_NAMES)) }] : [];
  });
}
