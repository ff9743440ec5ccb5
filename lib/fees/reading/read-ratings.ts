import { MATTER_FILE_LIMITS } from "@/lib/limits";
import { plural } from "@/lib/plural";
import { openSheets, sheetsNamed } from "@/lib/tables/open-sheets";
import { whichSheet } from "@/lib/tables/questions";
import { FORMAT_NAMES } from "@/lib/tables/sheet";
import type { TableSource } from "@/lib/tables/source";
import { readWholeSheets, type WholeSheet } from "@/lib/tables/whole-sheets";
import type { Notice, Rating, RatingSet } from "../ratings";
import { askAboutNearMatches, splitFirmsFromNeutrals } from "./check-names";
import { askAboutOrientation, askAboutZeros } from "./check-scores";
import { listQuoted } from "./firm-name";
import { type Layout } from "./layout";
import { findLongHeader } from "./long-header";
import { longLayout } from "./long-layout";
import { findMatrixFrame } from "./matrix-frame";
import { matrixLayout } from "./matrix-layout";
import type { ReadingAnswers, ReadingOptions, Roster } from "./options";
import { identifyParties } from "./parties";
import { noRatings } from "./refusals";
import { type Ballots, readScores } from "./scores";

export interface ReadRatings {
  ratingSet: RatingSet;
  notices: Notice[];
  /** How the file was read, in sentences for the user to check. */
  description: string[];
}

/** Refuses with an InputError, which has choices where an answer would settle the matter. */
export async function readRatings(
  source: TableSource,
  options: ReadingOptions = {},
): Promise<ReadRatings> {
  const { roster = { firms: [], neutrals: [] }, ...answers } = options;
  const sheets = sheetsNamed(await openSheets(source, MATTER_FILE_LIMITS), answers.sheet);
  const { sheet, layout } = findRatings(await readWholeSheets(sheets), roster, answers);
  const { place, format } = sheet;
  if (layout.rated.length === 0) throw noRatings(place);

  const parties = identifyParties(layout, roster, answers, place);
  const { ballots, ...scores } = readScores(layout, parties, sheet, answers);
  askAboutOrientation(layout, ballots, place, answers);
  askAboutNearMatches(parties.all, ballots, place, answers);
  const { firms, neutrals } = splitFirmsFromNeutrals(parties.all, ballots, place, answers);
  askAboutZeros(parties.all, ballots, place, answers);

  const ratings = listRatings(ballots, answers);
  const raterCount = new Set(ratings.map(({ rater }) => rater)).size;
  const ratedCount = new Set(ratings.map(({ rated }) => rated)).size;
  const description = [
    `The file is ${FORMAT_NAMES[format]}.${place.sheet ? ` The sheet "${place.sheet}" was read.` : ""}`,
    ...layout.description,
    ...scores.description,
    ...(answers.zeros === "unknown" ? ['Zeros were read as "don\'t know".'] : []),
    `It holds ${plural(ratings.length, "rating")} of ${plural(ratedCount, "firm")} by ${plural(raterCount, "rater")}.`,
    ...(neutrals.length > 0
      ? [`Neutral raters, with no claim on the fund: ${listQuoted(neutrals)}.`]
      : []),
  ];
  const notices = [...layout.notices, ...scores.notices, ...noticeOfNewFirms(firms, roster)];
  return { ratingSet: { firms, neutrals, ratings }, notices, description };
}

/** Sheets of notes or hours are passed over where another is plainly of ratings. */
function findRatings(
  sheets: WholeSheet[],
  roster: Roster,
  answers: ReadingAnswers,
): { sheet: WholeSheet; layout: Layout } {
  const possible = sheets.flatMap((sheet) => {
    const header = findLongHeader(sheet, answers);
    if (header) return { sheet, isPlain: true, layOut: () => longLayout(sheet, header()) };
    const frame = findMatrixFrame(sheet.rows);
    if (!frame) return [];
    return {
      sheet,
      isPlain: frame.sharedNames > 0,
      layOut: () => matrixLayout(sheet, frame, roster, answers),
    };
  });
  const plain = possible.filter(({ isPlain }) => isPlain);
  const candidates = plain.length > 0 ? plain : possible;
  if (candidates.length === 0)
    throw noRatings({ ...sheets[0].place, row: sheets[0].rows[0].number, column: 1 });
  if (candidates.length > 1) {
    throw whichSheet(
      candidates.map(({ sheet }) => sheet.place),
      "tables that could be the ratings",
      answers,
    );
  }
  return { sheet: candidates[0].sheet, layout: candidates[0].layOut() };
}

function listRatings(ballots: Ballots, { zeros }: ReadingAnswers): Rating[] {
  const ratings = [];
  for (const [rater, ballot] of ballots) {
    for (const [rated, { score }] of ballot) {
      if (score > 0 || zeros !== "unknown")
        ratings.push({ rater: rater.name, rated: rated.name, score });
    }
  }
  return ratings;
}

function noticeOfNewFirms(firms: string[], roster: Roster): Notice[] {
  const added = firms.slice(roster.firms.length);
  if (roster.firms.length === 0 || added.length === 0) return [];
  return [
    { code: "new-firms", message: `Firms that are not yet in this matter: ${listQuoted(added)}.` },
  ];
}
