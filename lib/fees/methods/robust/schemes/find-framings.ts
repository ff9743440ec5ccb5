import { FRAMING } from "../priors";
import { isWorthTesting, type Screen, type Suspect } from "./screen";

/**
 * Two rivals who mark down both firms of an honest pair make it look like a pact. So for each pair
 * that looks like one, the two raters who are hardest on it are put to the test as well.
 */
export function findFramings(screen: Screen): Suspect[] {
  return screen.pairs.flatMap(({ firms, ratings }, pact) => {
    if (!ratings.every((rating) => screen.pull(rating) > 0)) return [];
    const witnesses = [];
    for (let rater = 0; rater < screen.firmCount; rater++) {
      const first = screen.ratingBy(rater, firms[0]);
      const second = screen.ratingBy(rater, firms[1]);
      if (first < 0 || second < 0 || firms.includes(rater)) continue;
      witnesses.push({ ratings: [first, second], pull: screen.pull(first) + screen.pull(second) });
    }
    if (witnesses.length < 2) return [];
    const [hardest, next] = witnesses.sort((first, second) => first.pull - second.pull);
    const choices = (witnesses.length * (witnesses.length - 1)) / 2;
    const marks = [...hardest.ratings, ...next.ratings];
    const suspect = screen.suspect("framing", marks, FRAMING, FRAMING.rate / choices);
    suspect.scheme.rival = pact;
    return isWorthTesting(suspect) ? [suspect] : [];
  });
}
