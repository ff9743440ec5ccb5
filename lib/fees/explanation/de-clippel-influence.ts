import { sum } from "@/lib/numerics/vectors";
import type { PreparedBallot } from "../prepared-ratings";
import { withoutOwnEffects } from "./impartial-influence";
import { countedInFull, type Influence, type Subject } from "./influence";

/**
 * The rule has no answer with a blank, so "without" means that each mean ratio is taken over the
 * raters who remain. To first order a share is the firm's view, 1 / (1 + its mean ratios), plus an
 * equal part of what the views leave over. Where no rater would remain there is no effect to give.
 */
export function deClippelInfluence(subject: Subject): Influence {
  const { firms, ballots } = subject.ratings;
  const size = firms.length;
  const weights = new Float64Array(size * size);
  const sums = new Float64Array(size * size);
  for (const ballot of ballots) {
    forEachRatio(ballot, (firm, other, ratio) => {
      weights[firm * size + other] += ballot.weight;
      sums[firm * size + other] += ballot.weight * ratio;
    });
  }
  const ratioSums = firms.map((_, firm) =>
    sum(
      firms.map((_, other) =>
        other === firm ? 1 : sums[firm * size + other] / weights[firm * size + other],
      ),
    ),
  );
  const viewLoss = (firm: number, change: number): number =>
    1 / ratioSums[firm] - 1 / (ratioSums[firm] + change);

  const effects = ballots.map((ballot) => {
    const changes = firms.map(() => 0);
    const othersLosses = firms.map(() => 0);
    forEachRatio(ballot, (firm, other, ratio) => {
      const pair = firm * size + other;
      const rest = weights[pair] - ballot.weight;
      const change =
        rest > 0 ? (ballot.weight * (sums[pair] / weights[pair] - ratio)) / rest : Number.NaN;
      changes[firm] += change;
      othersLosses[other] += viewLoss(firm, change);
    });
    const losses = changes.map((change, firm) => viewLoss(firm, change));
    const meanLoss = sum(losses) / (ballot.raterFirm < 0 ? size : size - 1);
    return {
      ofBallot: losses.map((loss) => loss - meanLoss),
      ofRatings: ballot.rated.map(
        (firm) => losses[firm] - (losses[firm] + othersLosses[firm]) / size,
      ),
    };
  });
  return withoutOwnEffects(subject, {
    weighings: countedInFull(subject.ratings),
    ratingEffects: effects.map(({ ofRatings }) => ofRatings),
    ballotEffects: effects.map(({ ofBallot }) => ofBallot),
  });
}

/** Each other firm's score over each firm's, leaving out the rater's own. */
function forEachRatio(
  { rated, scores, raterFirm }: PreparedBallot,
  visit: (firm: number, other: number, ratio: number) => void,
): void {
  for (let at = 0; at < rated.length; at++) {
    if (rated[at] === raterFirm) continue;
    for (let next = 0; next < rated.length; next++) {
      if (next !== at && rated[next] !== raterFirm)
        visit(rated[at], rated[next], scores[next] / scores[at]);
    }
  }
}
