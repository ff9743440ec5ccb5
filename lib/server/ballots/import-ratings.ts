import { InputError } from "@/lib/errors";
import { assessCoverage } from "@/lib/fees/coverage";
import { listNames } from "@/lib/fees/list-names";
import { nameKey } from "@/lib/fees/names";
import type { RatingSet } from "@/lib/fees/ratings";
import type { ReadingAnswers } from "@/lib/fees/reading/options";
import { readRatings } from "@/lib/fees/reading/read-ratings";
import type { TableSource } from "@/lib/tables/source";
import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { enrol } from "../matters/add-participants";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { readRoster, type Roster, rosterNames } from "../matters/roster";
import { enteredBallots } from "./standing-ballots";
import { type GridCell, sealedRaterIds, writeGrid } from "./write-grid";

const CORNER_ROWS = 8;
const CORNER_COLUMNS = 6;

/** How a file was read, and what accepting it would do. */
export interface ImportPreview {
  reading: string[];
  effects: string[];
  cautions: string[];
  corner: { firms: string[]; rows: { rater: string; scores: (number | null)[] }[] };
}

export async function previewImport(
  grant: MatterGrant<"ballots.enter">,
  source: TableSource,
  answers: ReadingAnswers,
): Promise<ImportPreview> {
  const context = { db: database(), matter: grant.matter };
  const roster = await readRoster(context.db, grant.matter.id);
  const read = await readRatings(source, { ...answers, roster: rosterNames(roster) });
  const { ratingSet } = read;
  const { firms, neutrals } = newcomers(context, roster, ratingSet);

  const raters = [...new Set(ratingSet.ratings.map(({ rater }) => rater))];
  const inFile = roster.raters.filter((rater) => raters.map(nameKey).includes(rater.nameKey));
  const sealed = await sealedRaterIds(context);
  const entered = new Set(
    (await enteredBallots(context.db, grant.matter.id)).map((row) => row.raterId),
  );
  const among = (ids: Set<string>): string[] =>
    inFile.filter(({ id }) => ids.has(id)).map(({ name }) => name);
  const say = (lead: string, names: string[]): string[] =>
    names.length > 0 ? [`${lead} ${listNames(names)}.`] : [];

  const isWholeMatter = entered.size === 0 && sealed.size === 0;
  const gaps = isWholeMatter ? assessCoverage(ratingSet, grant.matter.selfRatings).sentences : [];
  return {
    reading: [...read.description, ...read.notices.map(({ message }) => message)],
    effects: [
      ...say("Adds these firms to the roster:", firms),
      ...say("Adds these neutral raters:", neutrals),
      ...say("Replaces the ratings already entered for", among(entered)),
      ...say("Leaves alone the ballots submitted by", among(sealed)),
    ],
    cautions: gaps.filter(({ severity }) => severity === "blocking").map(({ text }) => text),
    corner: cornerOf(ratingSet, raters),
  };
}

/** Each rater in the file has its row replaced. All other rows stay. */
export async function importRatings(
  grant: MatterGrant<"ballots.enter">,
  source: TableSource,
  answers: ReadingAnswers,
): Promise<void> {
  const roster = rosterNames(await readRoster(database(), grant.matter.id));
  const { ratingSet } = await readRatings(source, { ...answers, roster });
  await changeMatter(grant, (change) => enterRatingSet(change, ratingSet));
}

export async function enterRatingSet(change: MatterChange, ratingSet: RatingSet): Promise<void> {
  const { db, matter } = change;
  const added = newcomers(change, await readRoster(db, matter.id), ratingSet);
  for (const [kind, names] of [
    ["firm", added.firms],
    ["neutral", added.neutrals],
  ] as const) {
    if (names.length === 0) continue;
    await change.audit(
      "protocol.drafted",
      await enrol(
        change,
        kind,
        names.map((name) => ({ name })),
      ),
    );
  }

  const { raters } = await readRoster(db, matter.id);
  const idOfKey = new Map(raters.map((rater) => [rater.nameKey, rater.id]));
  const names = [...ratingSet.firms, ...ratingSet.neutrals];
  const idOf = new Map(names.map((name) => [name, idOfKey.get(nameKey(name))!]));
  const sealed = await sealedRaterIds(change);
  const cells: GridCell[] = ratingSet.ratings
    .map(({ rater, rated, score }) => ({
      raterId: idOf.get(rater)!,
      ratedId: idOf.get(rated)!,
      score,
    }))
    .filter(({ raterId }) => !sealed.has(raterId));

  const given = new Set(cells.map(({ raterId, ratedId }) => `${raterId}>${ratedId}`));
  const replaced = new Set(cells.map(({ raterId }) => raterId));
  const onRoster = new Set(idOfKey.values());
  const emptied = (await enteredBallots(db, matter.id))
    .filter(({ raterId }) => replaced.has(raterId))
    .flatMap(({ raterId, ratings }) =>
      ratings.map(({ ratedId }) => ({ raterId, ratedId, score: null })),
    )
    .filter(({ raterId, ratedId }) => onRoster.has(ratedId) && !given.has(`${raterId}>${ratedId}`));
  await writeGrid(change, [...cells, ...emptied]);
}

function newcomers(
  { matter }: Pick<MatterChange, "matter">,
  roster: Roster,
  ratingSet: RatingSet,
): { firms: string[]; neutrals: string[] } {
  const known = new Set(roster.raters.map((rater) => rater.nameKey));
  const unknown = (names: string[]): string[] => names.filter((name) => !known.has(nameKey(name)));
  const added = { firms: unknown(ratingSet.firms), neutrals: unknown(ratingSet.neutrals) };
  const all = [...added.firms, ...added.neutrals];
  if (matter.stage === "draft" || all.length === 0) return added;
  throw new InputError(
    "not-on-roster",
    `The frozen roster does not have ${listNames(all)}. Correct the file, or amend the protocol.`,
  );
}

function cornerOf({ firms, ratings }: RatingSet, raters: string[]): ImportPreview["corner"] {
  const shown = firms.slice(0, CORNER_COLUMNS);
  const rows = raters.slice(0, CORNER_ROWS).map((rater) => {
    const ballot = ratings.filter((rating) => rating.rater === rater);
    const scores = shown.map((firm) => ballot.find(({ rated }) => rated === firm)?.score ?? null);
    return { rater, scores };
  });
  return { firms: shown, rows };
}
