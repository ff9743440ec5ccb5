/** What each scheme does to an honest matter. */
export const SCHEME_DESCRIPTIONS = {
  none: "every rating is honest",
  ring: "four firms rate each other at three times their due",
  "mild-ring": "four firms rate each other at 1.7 times their due",
  cycle: "each of four firms rates the next at four times its due",
  sabotage: "three firms rate the leader at a tenth of its due",
  "self-ratings": "every firm rates itself, and four do so at three times their due",
  "own-ballot": "one firm rates everyone, and puts 90% of its points on the smallest rival",
  rounding: "scores are rounded to 5% of the ballot, and to no less than 5%",
  "rounding-to-zero": "scores are rounded to 5% of the ballot, so small ones become zero",
  dumbbell: "two halves of the matter are linked by one ballot",
  paper: "Cheng's Simulation 3, honest (always ten firms)",
  "paper-pair": "Cheng's Simulation 3, with firms 4 and 5 in a pact (always ten firms)",
} as const;

export type Scheme = keyof typeof SCHEME_DESCRIPTIONS;

export const SCHEMES = Object.keys(SCHEME_DESCRIPTIONS) as Scheme[];
