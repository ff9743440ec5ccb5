import { carriesRatio, type GatheredBallot, type GatheredBallots } from "./gather-ballots";

/** Ratings that would link a firm to the rest: `rater` scores each of `rated` above zero. */
export interface Mend {
  rater: string;
  rated: string[];
}

/** Null when nobody in the matter could supply the link, as with two firms and no neutral. */
export function suggestMend(
  { firms, ballots }: GatheredBallots,
  firm: number,
  mainGroup: number[],
): Mend | null {
  const others = ballots.filter((ballot) => ballot.raterFirm !== firm);
  const inMainGroup = new Set(mainGroup);
  const linked = others.filter(
    (ballot) => carriesRatio(ballot) && inMainGroup.has(ballot.rated[0]),
  );
  if (linked.length > 0) {
    // A rater whom the firm itself rated is the likeliest to know its work.
    const known = new Set(ballots.find((ballot) => ballot.raterFirm === firm)?.rated);
    const acquainted = linked.filter((ballot) => known.has(ballot.raterFirm));
    const { rater } = longest(acquainted.length > 0 ? acquainted : linked);
    return { rater, rated: [firms[firm]] };
  }
  for (const anchor of mainGroup) {
    const ballot = others.find(({ raterFirm }) => raterFirm !== anchor);
    if (ballot && anchor !== firm)
      return { rater: ballot.rater, rated: [firms[firm], firms[anchor]] };
  }
  return null;
}

function longest(ballots: GatheredBallot[]): GatheredBallot {
  return ballots.reduce((best, ballot) =>
    ballot.rated.length > best.rated.length ? ballot : best,
  );
}
