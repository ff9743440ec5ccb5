/** Why a rating got its weight. None names a firm or alleges a motive. */
export const REASONS = {
  inLine: "Counted in full: it is in line with the other ratings of this firm.",
  nearlyInLine: "Counted almost in full: it differs from the other ratings by an ordinary amount.",
  alwaysInFull: "Counted in full: this method never discounts a rating.",
  unchecked: "Counted in full: there is no other rating to check it against.",
  trusted: "Counted in full: the court gave this neutral's ballot extra weight.",
  above: "Discounted: it is well above the other ratings of this firm.",
  below: "Discounted: it is well below the other ratings of this firm.",
  pact: "Discounted: these two firms each rate the other well above what other raters do.",
  ring: "Discounted: these firms are in a group whose members rate each other above what outsiders do.",
  framing: "Discounted: it is one of four low ratings that two raters gave to the same two firms.",
  bloc: "Discounted: it is one of a few ratings of this firm that lie together, well below the rest.",
  claque:
    "Discounted: it is one of a few ratings of this firm that lie together, well above the rest.",
  markdown: "Discounted: it is well below the other ratings of a firm that holds much of the fund.",
  "self-promotion": "Discounted: the firm rates itself above what other raters do.",
  noisyBallot: "Discounted with its whole ballot, which departs from the others more than most.",
  steadyBallot: "Counted in full: its ballot as a whole agrees with the others.",
  zeroInFull: 'A zero, counted in full as "next to nothing".',
  roughZero: 'A zero, counted as "next to nothing". It does not say how little, so it weighs less.',
  upperBound:
    'Counted as "this much at most": its ballot is in round numbers, and this is the lowest of them.',
  ownAward: "Not counted toward this award: under this method no firm's ballot can move its own.",
  selfRating: "Not counted: self-ratings are switched off.",
  loneRating: "Not counted: the ballot rates only one firm, so it carries no ratio.",
  onlyZeros: "Not counted: the ballot has only zeros, so it carries no ratio.",
} as const;

export type Reason = keyof typeof REASONS;

const FULL = 0.9;
const ALMOST_FULL = 0.7;

/** Whether a weight is high enough to need no cause, and if so the words for it. */
export function reasonIfCounted(weight: number): Reason | undefined {
  if (weight < ALMOST_FULL) return undefined;
  return weight < FULL ? "nearlyInLine" : "inLine";
}
