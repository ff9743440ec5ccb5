import { InputError } from "@/lib/errors";
import { listNames } from "@/lib/fees/list-names";
import { plural } from "@/lib/plural";
import { notifyMembers } from "../mail/notify-members";
import type { MatterChange } from "../matters/change-matter";
import { readRoster } from "../matters/roster";

/** What the audit log calls an edit of the grid. */
export const GRID_ACTION = "ratings.entered";

/** A null score empties the cell. */
export interface GridCell {
  raterId: string;
  ratedId: string;
  score: number | null;
}

/** Raters who submitted a ballot themselves. The grid neither shows nor replaces those. */
export async function sealedRaterIds({
  db,
  matter,
}: Pick<MatterChange, "db" | "matter">): Promise<Set<string>> {
  const ballots = await db.ballot.findMany({
    where: { matterId: matter.id, source: "rater", supersededAt: null },
    select: { raterId: true },
  });
  return new Set(ballots.map(({ raterId }) => raterId));
}

/** The one way into the master's grid. Each cell may be given once. */
export async function writeGrid(change: MatterChange, cells: GridCell[]): Promise<void> {
  if (cells.length === 0) return;
  const { db, matter } = change;
  const roster = await readRoster(db, matter.id);
  if (cells.some(({ ratedId }) => roster.get(ratedId).kind !== "firm")) {
    throw new InputError("neutral-rated", "A neutral can't be rated.");
  }
  const raters = [...new Set(cells.map(({ raterId }) => raterId))].map(roster.get);
  const sealed = await sealedRaterIds(change);
  const own = raters.find(({ id }) => sealed.has(id));
  if (own) {
    throw new InputError("sealed", `${own.name} has submitted its own ballot, which stands.`);
  }

  if (matter.stage === "rating") {
    await notifyMembers(
      change,
      { participant: { id: { in: raters.map(({ id }) => id) }, scoresGiven: { none: {} } } },
      {
        kind: "entered",
        subject: "A ballot is being entered for you",
        body: "The special master is entering a ballot on your behalf. One that you submit yourself before the deadline counts in its place.",
        path: "ballot",
      },
    );
  }

  await db.$executeRaw`
    WITH cell AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(cells)}::json)
        AS given("raterId" text, "ratedId" text, score float8)),
    emptied AS (
      DELETE FROM "EnteredScore" old USING cell
      WHERE cell.score IS NULL AND old."raterId" = cell."raterId" AND old."ratedId" = cell."ratedId")
    INSERT INTO "EnteredScore" ("matterId", "raterId", "ratedId", score)
    SELECT ${matter.id}, "raterId", "ratedId", score FROM cell WHERE score IS NOT NULL
    ON CONFLICT ("raterId", "ratedId") DO UPDATE SET score = EXCLUDED.score`;
  const names = listNames(raters.map(({ name }) => name));
  await change.audit(
    GRID_ACTION,
    `Changed ${plural(cells.length, "cell")} of the grid, for ${names}.`,
  );
}
