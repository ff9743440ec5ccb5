import { headingWords, isTotalLabel } from "@/lib/tables/headings";
import type { Cell } from "@/lib/tables/sheet";

export type HeadingRole = "rater" | "rated" | "firm" | "score" | "total" | "aside";

function heading(words: string): RegExp {
  const before = "(?:(?:name of|the|law|firm|counsel) )*";
  const after = "(?: (?:s|law|firms?|counsel|names?|id))*";
  return new RegExp(`^${before}(?:${words})${after}$`);
}

const PATTERNS: [HeadingRole, RegExp][] = [
  [
    "rater",
    heading(
      "raters?|rating ?firm|firm rating|(?:rated|scored|given|submitted) ?by|by|from|source|giver|sender|" +
        "(?:review|scor|grad|vot|submitt|respond)(?:er|ing)|evaluat(?:or|ing)|assess(?:or|ing)|respondent|your",
    ),
  ],
  [
    "rated",
    heading(
      "(?:being )?(?:rated|reviewed|scored|evaluated|assessed)(?:firm)?|ratee|reviewee|to|for|target|" +
        "recipient|receiver|subject|peer|candidate",
    ),
  ],
  [
    "firm",
    heading(
      "(?:(?:plaintiffs?(?: s)?|participating|class) )?(?:(?:law )?firms?|counsel)|name|company",
    ),
  ],
  [
    "score",
    /^(?:relative |raw )?(?:scores?|points?|pts|ratings?|value|share|percent(?:age)?|pct|contribution|allocation|amount|marks?|grade|votes?)(?: (?:given|awarded|score|points|(?:\d+ |out of |to )*\d+))?$/,
  ],
  [
    "aside",
    /^(?:time ?stamp|(?:start|completion|last modified) time|date(?: \w+)?|time|submitted(?: at| on)?|(?:your )?e ?mail(?: address)?|username|id|no|row|index|unnamed \d+|hours|lodestar|weight|rank|count|check|status)$/,
  ],
];
const COMMENT = /\b(?:comments?|remarks?|notes?|reasons?|explain|explanation|feedback|why)\b/;

/** What an ordinary heading says that its column holds. */
export function headingRole(cell: Cell | undefined): HeadingRole | undefined {
  if (typeof cell !== "string" || cell.length > 100) return undefined;
  if (cell === "%") return "score";
  if (cell === "#") return "aside";
  if (isTotalLabel(cell)) return "total";
  const words = headingWords(cell.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0];
}

export function asksForComment(heading: string): boolean {
  return COMMENT.test(headingWords(heading));
}
