import { InputError } from "@/lib/errors";
import { divisibleCents } from "@/lib/fees/ledger/divisible-cents";
import { type Adjustment, type LedgerTerms, sumOf } from "@/lib/fees/ledger/ledger";
import { formatDollars } from "@/lib/fees/money";
import { describeAdjustment } from "@/lib/reports/wording";
import type { MatterGrant } from "../access/grant";
import { changeMatter, type MatterChange } from "../matters/change-matter";
import { draftAwards } from "./draft-awards";
import { firmOnRoster } from "./firm-on-roster";
import { workingLedger, writeLines } from "./working-ledger";

export function adjustAward(
  grant: MatterGrant<"award.adjust">,
  firmId: string,
  adjustment: Adjustment,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { db, matter } = change;
    const { name } = await firmOnRoster(change, firmId);
    const { kind, cents, reason } = adjustment;
    const fields = { adjustmentKind: kind, adjustmentCents: cents, adjustmentReason: reason };
    await writeLines(db, matter.id, [{ firmId, fields }]);

    const { ledger } = await workingLedger(db, matter.id);
    const divisible = divisibleCents(ledger);
    const fixed = sumOf(ledger.firms, (firm) =>
      firm.adjustment?.kind === "fixed" ? firm.adjustment.cents : 0,
    );
    // While ballots are sealed, a refusal that depends on the formula would give a result away.
    const isClosed = matter.stage === "closed" || matter.stage === "proposed";
    const fault =
      fixed > divisible
        ? `The fixed awards come to more than the ${formatDollars(divisible)} that there is to divide.`
        : isClosed && (await draftAwards(db, matter.id, ledger)).fault;
    if (fault) throw new InputError("bad-adjustment", fault);
    if (isClosed && kind === "adjusted") await refuseIfBackward(change, ledger, name, cents);
    await change.audit(
      "award.adjusted",
      `${name}: ${describeAdjustment(adjustment)}, with a written reason.`,
    );
  });
}

/** An adjustment starts from the formula's figure, which other adjustments may have left far behind. */
async function refuseIfBackward(
  { db, matter }: MatterChange,
  ledger: LedgerTerms,
  name: string,
  cents: number,
): Promise<void> {
  const firms = ledger.firms.map((firm) =>
    firm.name === name ? { ...firm, adjustment: undefined } : firm,
  );
  const awardUnder = async (terms: LedgerTerms): Promise<number | undefined> =>
    (await draftAwards(db, matter.id, terms)).awards?.lines.find((line) => line.name === name)
      ?.awardCents;
  const [before, after] = [await awardUnder({ ...ledger, firms }), await awardUnder(ledger)];
  if (before === undefined || after === undefined || (after - before) * cents >= 0) return;
  throw new InputError(
    "backward-adjustment",
    `Other adjustments have brought ${name} to ${formatDollars(before)}, and this one, counted from the formula's figure, would give it ${formatDollars(after)}. Fix its award instead.`,
  );
}

export function withdrawAdjustment(
  grant: MatterGrant<"award.adjust">,
  firmId: string,
): Promise<void> {
  return changeMatter(grant, async (change) => {
    const { name } = await firmOnRoster(change, firmId);
    const fields = { adjustmentKind: null, adjustmentCents: 0, adjustmentReason: "" };
    await writeLines(change.db, change.matter.id, [{ firmId, fields }]);
    await change.audit("award.restored", `Left the award of ${name} to the formula.`);
  });
}
