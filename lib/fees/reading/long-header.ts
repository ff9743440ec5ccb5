import { InputError } from "@/lib/errors";
import { HEADER_SEARCH_ROWS } from "@/lib/tables/headings";
import { isNumber } from "@/lib/tables/numbers";
import { type Cell, cellText, quoted } from "@/lib/tables/sheet";
import type { WholeSheet } from "@/lib/tables/whole-sheets";
import { cellKey } from "./firm-name";
import { type HeadingRole, headingRole } from "./headings";
import { isText } from "./matrix-frame";
import type { ReadingAnswers } from "./options";
import { whichColumnRates } from "./refusals";

export interface LongHeader {
  /** Its index among the sheet's rows: -1 where the file has no header. */
  index: number;
  rater: number;
  rated: number;
  score: number;
}

/** Put off until the sheet has been chosen, since it may refuse or ask. */
type Finding = () => LongHeader;

/** These win over other names for the same thing, as in a file with "score" and "share". */
const PLAIN_HEADINGS = ["rater", "rated", "score"];
const SAMPLE_ROWS = 1500;
const MAX_GUESSED_COLUMNS = 10;

export function findLongHeader(sheet: WholeSheet, answers: ReadingAnswers): Finding | undefined {
  return byHeadings(sheet) ?? byContent(sheet, answers);
}

function byHeadings({ rows, place }: WholeSheet): Finding | undefined {
  for (const [index, { cells, number }] of rows.slice(0, HEADER_SEARCH_ROWS).entries()) {
    const roles = cells.map(headingRole);
    const having = (role: HeadingRole): number[] =>
      [...roles.keys()].filter((at) => roles[at] === role);
    // A plain "Firm" is whichever of the two has no heading of its own.
    const [raters, rated] = [having("rater"), having("rated")];
    const named =
      raters.length === 0
        ? [having("firm"), rated]
        : [raters, rated.length > 0 ? rated : having("firm")];
    const claims = [...named, having("score")].map((columns, role) => {
      const exact = columns.filter(
        (at) => cellText(cells[at]).toLowerCase() === PLAIN_HEADINGS[role],
      );
      return exact.length > 0 ? exact : columns;
    });
    if (claims.some((columns) => columns.length === 0)) continue;
    return () => {
      const rival = claims.find((columns) => columns.length > 1)?.[1];
      if (rival === undefined)
        return { index, rater: claims[0][0], rated: claims[1][0], score: claims[2][0] };
      const cause = `${quoted(cells[rival])} and an earlier column could hold the same thing. Head the three to be read "rater", "rated" and "score", and give the others other names.`;
      throw new InputError("repeated-column", cause, {
        place: { ...place, row: number, column: rival + 1 },
      });
    };
  }
  return undefined;
}

/** Under unfamiliar headings, or none: two columns that share names, and one of numbers. */
function byContent({ rows, place }: WholeSheet, answers: ReadingAnswers): Finding | undefined {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const width = Math.max(...sample.map(({ cells }) => cells.length));
  if (width > MAX_GUESSED_COLUMNS) return undefined;
  const columns = Array.from({ length: width }, (_, at) => sample.map(({ cells }) => cells[at]));
  const mostly = (test: (cell: Cell) => boolean): number[] =>
    [...columns.keys()].filter((at) => columns[at].filter(test).length > sample.length / 2);
  const [texts, numbers] = [mostly(isText), mostly(isNumber)];
  const names = columns.map((cells) => new Set(cells.filter(isText).map(cellKey)));
  const shareNames = (first: number, second: number): boolean =>
    first !== second && [...names[first]].filter((name) => names[second].has(name)).length > 1;
  const pair = texts.filter((first) => texts.some((second) => shareNames(first, second)));
  if (pair.length !== 2 || numbers.length !== 1) return undefined;

  return () => {
    const [score] = numbers;
    const isData = (row: number): boolean =>
      isNumber(columns[score][row]) ||
      pair.some((at, side) => names[pair[1 - side]].has(cellKey(columns[at][row])));
    const index = sample.findIndex((_, row) => isData(row)) - 1;
    const roles = pair.map((at) => headingRole(columns[at][index]));
    const said = pair[roles.indexOf("rater")] ?? pair[1 - roles.indexOf("rated")];
    const rater = pair.find((at) => at + 1 === answers.raterColumn) ?? said;
    if (rater === undefined) {
      throw whichColumnRates(
        pair.map((at) => ({ column: at + 1, top: columns[at][Math.max(0, index)] })),
        place,
        answers,
      );
    }
    return { index, rater, rated: pair[0] + pair[1] - rater, score };
  };
}
