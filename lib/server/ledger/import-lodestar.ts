import { InputError } from "@/lib/errors";
import { sumOf } from "@/lib/fees/ledger/ledger";
import { readLodestar } from "@/lib/fees/lodestar/read-lodestar";
import { formatDollars } from "@/lib/fees/money";
import { plural } from "@/lib/plural";
import { formatNumber } from "@/lib/reports/text";
import type { TableAnswers } from "@/lib/tables/questions";
import type { TableSource } from "@/lib/tables/source";
import type { MatterGrant } from "../access/grant";
import { database } from "../database/client";
import { changeMatter } from "../matters/change-matter";
import { readRoster, rosterNames } from "../matters/roster";
import { writeLines } from "./working-ledger";

/** Replaces the hours of the firms that the file names, so each firm's file can come by itself. */
export async function importLodestar(
  grant: MatterGrant<"ledger.edit">,
  source: TableSource,
  answers: TableAnswers,
): Promise<string> {
  const { firms } = rosterNames(await readRoster(database(), grant.matter.id));
  const lodestars = await readLodestar(source, firms, answers);
  const hours = formatNumber(
    sumOf(lodestars, (firm) => firm.hours),
    1,
  );
  const worth = formatDollars(sumOf(lodestars, (firm) => firm.lodestarCents));
  const summary = `Read ${hours} hours, worth ${worth}, for ${plural(lodestars.length, "firm")}.`;

  await changeMatter(grant, async ({ db, matter, audit }) => {
    const ids = new Map((await readRoster(db, matter.id)).firms.map(({ id, name }) => [name, id]));
    const lines = lodestars.map(({ name, ...fields }) => {
      const firmId = ids.get(name);
      if (firmId) return { firmId, fields };
      throw new InputError("stale", "The list of firms has just changed. Import the file again.");
    });
    await writeLines(db, matter.id, lines);
    await audit("lodestar.imported", summary);
  });
  return summary;
}

export function clearLodestar(grant: MatterGrant<"ledger.edit">): Promise<void> {
  return changeMatter(grant, async ({ db, matter, audit }) => {
    const data = { hours: null, lodestarCents: null };
    await db.ledgerLine.updateMany({ where: { matterId: matter.id }, data });
    await audit("lodestar.cleared", "Removed every firm's hours and lodestar.");
  });
}
