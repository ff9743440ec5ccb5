import type { Method } from "./allocation";

export interface MethodDescription {
  title: string;
  /** What it does, for a reader with no statistics. */
  description: string;
  /** How a firm could turn it to its own advantage. */
  gaming: string;
  /** True when one firm acting alone can raise its own award a great deal. */
  easilyGamed: boolean;
  limits: string[];
  /** Raised whenever the same input and seed would give other awards. */
  version: number;
}

export const DEFAULT_METHOD: Method = "robust";

const THIN_RATINGS = "Where a firm has only one or two raters, those ratings set its award.";
const NO_INTERVAL = "It gives no interval around an award.";
const SLOW_SAMPLER = "It is slow on large matters, and its fit can fail its own checks.";
const DIAGONAL = "Above 30 firms it treats the errors about different firms as unrelated.";
const QUADRATIC_LIMITS = [
  "Every rating counts in full, however far out of line.",
  "Even honest disagreement moves money from large firms to small ones, and more so in a large matter.",
  THIN_RATINGS,
  NO_INTERVAL,
];

export const METHOD_DESCRIPTIONS: Record<Method, MethodDescription> = {
  robust: {
    title: "Robust consensus",
    description:
      "Finds the division that best agrees with the ratios on all the ballots. A rating far out " +
      "of line with the others, or one of a set of favours exchanged, is discounted, and the " +
      "rest of its ballot still counts.",
    gaming:
      "A large distortion is discounted and gains little. One small enough to pass for honest " +
      "disagreement is counted, so a rival does most harm with a rating of about half what is due.",
    easilyGamed: false,
    limits: [
      THIN_RATINGS,
      "Past about double or half what is due, a rating counts for less, so a more extreme rating " +
        "can move an award less than a milder one.",
      "With four to six firms and one dominant firm, a rival can gain a few percent by marking " +
        "that firm down. The guard against this slightly favours the dominant firm.",
      "Where a pair of firms has only two other raters, a pact between the pair can't be told " +
        "from a marking-down by those two.",
      "Round numbers can't show how small a firm on the lowest score is, so its interval is wide. It " +
        "is paid on that score, unless many firms' ratings show that the steps are too coarse.",
      "It cannot see a bias that most of the raters share.",
    ],
    version: 2,
  },
  impartial: {
    title: "Impartial",
    description:
      "Works out each firm's share from the other firms' ballots alone, so nothing that a firm " +
      "writes can move its own share. Ballots may have blanks, and the whole fund is paid out.",
    gaming:
      "No firm can gain by its own ballot. Firms that rate each other up keep part of the gain, " +
      "because a firm's own ballot can't be used to expose its pact.",
    easilyGamed: false,
    limits: [
      "It needs four firms or a neutral, and works best when every firm has three or more raters.",
      "To keep it above zero, a firm that did next to nothing may get up to about 0.5% of the " +
        "fund. With very few ballots its share can still fall below zero, and the method then refuses.",
      NO_INTERVAL,
    ],
    version: 2,
  },
  pairwise: {
    title: "Least pairwise error",
    description:
      "Chooses the division with the least squared disagreement with every pair of scores on " +
      "every ballot (Cheng, section 2.3.1).",
    gaming:
      "One firm can game it alone. In simulated 30-firm matters, a firm that rated everyone and " +
      "put 90% of its points on the smallest rival raised its own share by a median 71%.",
    easilyGamed: true,
    limits: QUADRATIC_LIMITS,
    version: 1,
  },
  individual: {
    title: "Least individual error",
    description:
      "Chooses the division with the least squared disagreement with each score, taken as a " +
      "part of its ballot's total (Cheng, section 2.3.2).",
    gaming:
      "One firm can game it alone. In simulated 30-firm matters, a firm that rated everyone and " +
      "put 90% of its points on the smallest rival raised its own share by a median 285%.",
    easilyGamed: true,
    limits: QUADRATIC_LIMITS,
    version: 1,
  },
  linear: {
    title: "Bayesian linear",
    description:
      "Treats each score as the firm's true part of the work that the rater saw, plus an error " +
      "(Cheng, section 2.4.1).",
    gaming: "It takes every rating as honest, so firms that rate each other up keep the gain.",
    easilyGamed: false,
    limits: [
      "It expects errors of the same size for small firms as for large ones.",
      THIN_RATINGS,
      SLOW_SAMPLER,
    ],
    version: 1,
  },
  compositional: {
    title: "Bayesian compositional",
    description:
      "Treats the ratios on each ballot as the true ratios, each off by some percentage " +
      "(Cheng, section 2.4.2).",
    gaming: "It takes every rating as honest, so firms that rate each other up keep the gain.",
    easilyGamed: false,
    limits: [THIN_RATINGS, DIAGONAL, SLOW_SAMPLER],
    version: 1,
  },
  "collusion-resistant": {
    title: "Bayesian collusion-resistant",
    description:
      "The compositional model, with less weight for a rater whose ballot departs from the " +
      "others (Cheng, section 2.4.3).",
    gaming:
      "It discounts whole ballots, so a false rating on an otherwise careful ballot still counts, " +
      "and firms in a pact keep part of the gain.",
    easilyGamed: false,
    limits: [THIN_RATINGS, DIAGONAL, SLOW_SAMPLER],
    version: 1,
  },
  "de-clippel": {
    title: "De Clippel rule",
    description:
      "Works out each firm's share from the average ratios that the other firms report " +
      "(de Clippel, Moulin and Tideman, 2008).",
    gaming:
      "No firm can gain by its own ballot, but one extreme ballot can move the other firms' " +
      "shares a long way, so friends can help each other.",
    easilyGamed: false,
    limits: [
      "Every firm must rate every other firm.",
      "With three firms whose ballots disagree, part of the fund goes to nobody.",
      NO_INTERVAL,
    ],
    version: 1,
  },
};
