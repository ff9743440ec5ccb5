import { Random } from "@/lib/numerics/random";
import { writeLines } from "../ledger/working-ledger";
import type { MatterChange } from "../matters/change-matter";
import { readRoster } from "../matters/roster";

const RESERVE_SHARE = 0.025;
const EXPENSES_SHARE = 0.02;
const USUAL_MULTIPLIER = 1.8;
/** One firm bills far more than its peers think it contributed, for the cross-check to name. */
const HEAVY_BILLER = { position: 10, times: 3.5 };

/** A reserve, and expenses and hours roughly in step with each firm's true share. */
export async function fillDemoLedger(
  { db, matter, audit }: MatterChange,
  trueShares: number[],
): Promise<void> {
  const random = new Random(1);
  const roughly = (amount: number): number => amount * Math.exp(0.2 * random.normal());
  const fundCents = Number(matter.fundCents);
  const lines = (await readRoster(db, matter.id)).firms.map(({ id, position }) => {
    const dueCents = trueShares[position] * fundCents;
    const rateCents = 55_000 + 2_500 * random.below(12);
    const padding = position === HEAVY_BILLER.position ? HEAVY_BILLER.times : 1;
    const hours = Math.round((padding * roughly(dueCents)) / USUAL_MULTIPLIER / rateCents);
    const expensesCents = Math.round(roughly(EXPENSES_SHARE * dueCents));
    return { firmId: id, fields: { hours, lodestarCents: hours * rateCents, expensesCents } };
  });
  await writeLines(db, matter.id, lines);
  const reserveCents = Math.round(RESERVE_SHARE * fundCents);
  await db.ledger.update({ where: { matterId: matter.id }, data: { reserveCents } });
  await audit("ledger.saved", "Simulated the reserve, and each firm's expenses and hours.");
}
